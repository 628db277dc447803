name: Two at once
shows: power:toxic-blast
cast:
  wren: {build: {name: Wren, rules: character}}
  tam: {build: {name: Tam, rules: character}, with: [body-resistance]}
  shade: {entry: stat-block:average-opponent, with: [toxic-blast], state: {charge: 3}}
turns:
  - {who: shade, do: use-power, against: [wren, tam], inputs: {powers: [toxic-blast]}}
expect:
  wren: {conditions: [diseased, poisoned, weakened]}
  tam: {conditions: [diseased]}
  shade: {charge: 0}
