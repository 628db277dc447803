name: A feeble blow
shows: power:weaken
cast:
  wren: {build: {name: Wren, rules: character}, with: [weaken], state: {charge: 2}}
  thug: {entry: stat-block:average-opponent, state: {strike: 2}}
turns:
  - {who: wren, do: use-power, against: thug, inputs: {powers: [weaken]}}
  - {who: thug, do: strike, against: wren, inputs: {strike: 2}, dice: [4, 5]}
expect:
  wren: {wounds: 0}
  thug: {strike: 2, conditions: [weakened]}
