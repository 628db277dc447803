name: Dice for whoever needs them
shows: power:leadership
cast:
  wren: {build: {name: Wren, rules: character}, with: [leadership]}
  tam: {build: {name: Tam, rules: character}}
  thug: {entry: stat-block:average-opponent}
turns:
  - {who: wren, do: combined-maneuver, against: tam, inputs: {skill: 5, share-strike: 5}, dice: [1, 3, 3, 4, 5, 5]}
expect:
  wren: {strike: 0, tokens: 0}
  tam: {strike: 5, tokens: 1}
