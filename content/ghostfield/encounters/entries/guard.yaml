name: Stand behind me
shows: power:guard
cast:
  wren: {build: {name: Wren, rules: character}, with: [guard, power:resilience], state: {charge: 1}}
  tam: {build: {name: Tam, rules: character}}
  thug: {entry: stat-block:average-opponent, state: {strike: 4}}
turns:
  - {who: wren, do: maneuver, against: tam, inputs: {skill: 4, powers: [guard]}, dice: [1, 2, 3, 4]}
  - {who: thug, do: strike, against: tam, inputs: {strike: 4}, dice: [3, 4, 5, 6]}
  - {who: wren, do: catch-your-breath}
expect:
  wren: {wounds: 1, charge: 0, guarding: []}
  tam: {wounds: 0}
