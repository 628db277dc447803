name: Two cuts, two dice
shows: passion:bloodlust
cast:
  wren: {build: {name: Wren, rules: character}, with: [bloodlust], state: {strike: 6}}
  thug: {entry: stat-block:average-opponent}
turns:
  - {who: wren, do: strike, against: thug, inputs: {strike: 6}, dice: [3, 3, 4, 5, 5, 6]}
expect:
  wren: {charge: 2}
  thug: {wounds: 2}
