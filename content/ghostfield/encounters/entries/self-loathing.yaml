name: No more than deserved
shows: passion:self-loathing
cast:
  wren: {build: {name: Wren, rules: character}, with: [self-loathing]}
  thug: {entry: stat-block:average-opponent, state: {strike: 4}}
turns:
  - {who: thug, do: strike, against: wren, inputs: {strike: 4}, dice: [3, 4, 5, 6]}
expect:
  wren: {charge: 4, wounds: 2}
