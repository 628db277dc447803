name: One more die
shows: power:empower
cast:
  wren: {build: {name: Wren, rules: character}, with: [empower], state: {charge: 2}}
  tam: {build: {name: Tam, rules: character}, state: {strike: 2}}
  thug: {entry: stat-block:average-opponent}
turns:
  - {who: wren, do: use-power, against: tam, inputs: {powers: [empower]}}
  - {who: tam, do: strike, against: thug, inputs: {strike: 2}, dice: [3, 4, 5]}
expect:
  tam: {conditions: [empowered]}
  thug: {wounds: 1}
