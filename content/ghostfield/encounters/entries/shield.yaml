name: Just enough cover
shows: power:shield
cast:
  wren: {build: {name: Wren, rules: character}, with: [shield], state: {charge: 2}}
  thug: {entry: stat-block:average-opponent, state: {strike: 2}}
turns:
  - {who: wren, do: use-power, against: wren, inputs: {powers: [shield]}}
  - {who: thug, do: strike, against: wren, inputs: {strike: 2}, dice: [4, 5]}
expect:
  wren: {wounds: 0, conditions: [shielded]}
