name: Heavy arms
shows: power:aura-of-weakness
cast:
  wren: {build: {name: Wren, rules: character}}
  tam: {build: {name: Tam, rules: character}, with: [body-resistance]}
  shade: {entry: stat-block:average-opponent, with: [aura-of-weakness], state: {charge: 3}}
  thug: {entry: stat-block:average-opponent}
turns:
  - {who: shade, do: use-power, inputs: {powers: [aura-of-weakness]}}
expect:
  wren: {conditions: [weakened]}
  tam: {conditions: []}
  shade: {charge: 0}
  thug: {conditions: []}
