name: Fire for everyone
shows: power:inferno
cast:
  wren: {build: {name: Wren, rules: character}}
  tam: {build: {name: Tam, rules: character}, with: [power:resistance-to-fire]}
  shade: {entry: stat-block:average-opponent, with: [inferno], state: {strike: 1, charge: 5}}
turns:
  - {who: shade, do: strike, against: wren, inputs: {strike: 1, powers: [inferno]}, dice: [1, 3, 4, 5, 6]}
expect:
  wren: {wounds: 2}
  tam: {wounds: 0}
  shade: {strike: 0, charge: 0}
