name: Together
shows: power:super-combo-strike
cast:
  wren: {build: {name: Wren, rules: character}, with: [super-combo-strike, leap-attack], state: {charge: 3}}
  tam: {build: {name: Tam, rules: character}, state: {strike: 2}}
  thug: {entry: stat-block:average-opponent}
turns:
  - {who: wren, do: use-power, against: tam, inputs: {powers: [super-combo-strike, leap-attack], given: 2}}
  - {who: tam, do: strike, against: thug, inputs: {strike: 2}, dice: [3, 3, 4, 5, 5, 6]}
expect:
  wren: {charge: 0}
  thug: {wounds: 2}
