name: It stays in the hand
shows: power:improved-grip
cast:
  wren: {build: {name: Wren, rules: character}, with: [power:soulbound-weapon, improved-grip, protection]}
  thug: {entry: stat-block:average-opponent, state: {strike: 2}}
turns:
  - {who: wren, do: disarm}
  - {who: thug, do: strike, against: wren, inputs: {strike: 2}, dice: [4, 5]}
expect:
  wren: {disarmed: [], wounds: 0}
