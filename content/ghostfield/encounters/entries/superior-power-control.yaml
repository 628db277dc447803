name: Paid for with the roll itself
shows: power:superior-power-control
cast:
  wren: {build: {name: Wren, rules: character}, with: [superior-power-control, guard]}
  tam: {build: {name: Tam, rules: character}}
  thug: {entry: stat-block:average-opponent}
turns:
  - who: wren
    do: maneuver
    against: tam
    inputs: {skill: 5, powers: [superior-power-control, guard]}
    dice: [1, 4, 6, 6, 6]
expect:
  wren: {charge: 0, strike: 1, guarding: [tam]}
