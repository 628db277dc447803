name: Not them
shows: passion:love
cast:
  wren: {build: {name: Wren, rules: character}, with: [love], state: {loved: tam}}
  tam: {build: {name: Tam, rules: character}}
  thug: {entry: stat-block:average-opponent, state: {strike: 4}}
turns:
  - {who: thug, do: strike, against: tam, inputs: {strike: 4}, dice: [3, 4, 5, 6]}
expect:
  wren: {charge: 3}
  tam: {wounds: 2}
