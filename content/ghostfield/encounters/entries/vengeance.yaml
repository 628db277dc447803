name: Alone against the old enemy
shows: passion:vengeance
cast:
  wren: {build: {name: Wren, rules: character}, with: [vengeance], state: {nemesis: true}}
  thug: {entry: stat-block:average-opponent, state: {strike: 2}}
turns:
  - {who: thug, do: strike, against: wren, inputs: {strike: 2}, dice: [4, 5]}
expect:
  wren: {charge: 6, wounds: 1}
