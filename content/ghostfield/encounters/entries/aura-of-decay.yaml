name: Rot in the air
shows: power:aura-of-decay
cast:
  wren: {build: {name: Wren, rules: character}}
  tam: {build: {name: Tam, rules: character}, with: [soul-resistance]}
  shade: {entry: stat-block:average-opponent, with: [aura-of-decay], state: {charge: 3}}
  thug: {entry: stat-block:average-opponent}
turns:
  - {who: shade, do: use-power, inputs: {powers: [aura-of-decay]}}
expect:
  wren: {conditions: [diseased]}
  tam: {conditions: []}
  shade: {charge: 0}
  thug: {conditions: []}
