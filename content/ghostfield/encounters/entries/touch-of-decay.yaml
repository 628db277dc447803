name: A wound that will not close
shows: power:touch-of-decay
cast:
  wren: {build: {name: Wren, rules: character}, with: [touch-of-decay], state: {charge: 2}}
  thug: {entry: stat-block:average-opponent, with: [vampiric-strike], state: {strike: 2, charge: 3, wounds: 1}}
turns:
  - {who: wren, do: use-power, against: thug, inputs: {powers: [touch-of-decay]}}
  - {who: thug, do: strike, against: wren, inputs: {strike: 2, powers: [vampiric-strike]}, dice: [4, 5]}
expect:
  wren: {wounds: 1}
  thug: {wounds: 1, conditions: [diseased]}
