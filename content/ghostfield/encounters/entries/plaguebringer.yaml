name: A festering cut
shows: weapon-effect:plaguebringer
cast:
  wren:
    build: {name: Wren, rules: character}
    with: [power:soulbound-weapon, plaguebringer]
    state: {strike: 5}
  thug: {entry: stat-block:average-opponent}
  critters: {entry: stat-block:critters}
turns:
  - {who: wren, do: strike, against: thug, inputs: {strike: 3}, dice: [3, 4, 5]}
  - {who: wren, do: strike, against: critters, inputs: {strike: 2}, dice: [4, 6]}
expect:
  thug: {wounds: 1, conditions: [diseased]}
  critters: {wounds: 1, conditions: []}
