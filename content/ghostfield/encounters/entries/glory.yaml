name: The final blow
shows: passion:glory
cast:
  wren: {build: {name: Wren, rules: character}, with: [glory], state: {strike: 3, charge: 2}}
  thug: {entry: stat-block:average-opponent, state: {wounds: 2}}
turns:
  - {who: wren, do: strike, against: thug, inputs: {strike: 3}, dice: [3, 4, 5]}
  - {do: end-of-conflict}
expect:
  wren: {charge: 4}
  thug: {wounds: 3}
