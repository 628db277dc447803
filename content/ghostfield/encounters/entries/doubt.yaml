name: Nothing lost
shows: passion:doubt
cast:
  wren: {build: {name: Wren, rules: character}, with: [doubt, leap-attack], state: {strike: 2, charge: 1}}
  thug: {entry: stat-block:average-opponent}
turns:
  - {who: wren, do: strike, against: thug, inputs: {strike: 2, powers: [leap-attack]}, dice: [1, 2, 4, 5]}
expect:
  wren: {strike: 2, charge: 1}
  thug: {wounds: 0}
