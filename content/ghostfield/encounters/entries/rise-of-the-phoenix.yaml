name: Back on their feet
shows: power:rise-of-the-phoenix
cast:
  wren: {build: {name: Wren, rules: character}, with: [rise-of-the-phoenix], state: {charge: 5}}
  tam: {build: {name: Tam, rules: character}, state: {wounds: 3, strike: 3}}
  thug: {entry: stat-block:average-opponent}
turns:
  - {who: wren, do: use-power, against: tam, inputs: {powers: [rise-of-the-phoenix]}}
  - {who: tam, do: strike, against: thug, inputs: {strike: 3}, dice: [3, 5, 6]}
expect:
  tam: {wounds: 2}
  thug: {wounds: 1}
