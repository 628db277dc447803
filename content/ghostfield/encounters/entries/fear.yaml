name: Watching the worst of them
shows: passion:fear
cast:
  wren: {build: {name: Wren, rules: character}, with: [fear], state: {feared: shade}}
  tam: {build: {name: Tam, rules: character}}
  thug: {entry: stat-block:average-opponent, state: {strike: 1}}
  shade: {entry: stat-block:average-opponent}
turns:
  - {who: thug, do: strike, against: wren, inputs: {strike: 1}, dice: [2]}
  - {who: shade, do: maneuver, inputs: {skill: 4, action: 1}, dice: [3, 3, 4, 5, 5]}
  - {who: shade, do: strike, against: tam, inputs: {strike: 2}, dice: [1, 4]}
expect:
  wren: {charge: 2}
