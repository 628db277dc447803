name: Change blades and strike
shows: power:quickdraw
cast:
  wren:
    build: {name: Wren, rules: character}
    with: [power:soulbound-weapon, power:soulbound-weapon, quickdraw, poisoned]
    state: {strike: 2, second_weapon: [fire-aura]}
  thug: {entry: stat-block:average-opponent}
turns:
  - {who: wren, do: switch-weapon, inputs: {weapon: 2}}
  - {who: wren, do: strike, against: thug, inputs: {strike: 2}, dice: [3, 4, 5]}
expect:
  wren: {action: 5, wielding: 2}
  thug: {wounds: 1}
