name: Every slight is fuel
shows: passion:anger
cast:
  wren: {build: {name: Wren, rules: character}, with: [anger]}
  thug: {entry: stat-block:average-opponent, with: [slow], state: {strike: 2, charge: 2}}
turns:
  - {who: thug, do: strike, against: wren, inputs: {strike: 2}, dice: [1, 4]}
  - {who: thug, do: use-power, against: wren, inputs: {powers: [slow]}}
expect:
  wren: {charge: 2, wounds: 0}
