name: Cover for two
shows: power:mass-effect
cast:
  wren: {build: {name: Wren, rules: character}, with: [mass-effect, shield], state: {charge: 4}}
  tam: {build: {name: Tam, rules: character}}
  thug: {entry: stat-block:average-opponent}
turns:
  - {who: wren, do: use-power, against: [wren, tam], inputs: {powers: [shield, mass-effect]}}
expect:
  wren: {charge: 0, conditions: [shielded]}
  tam: {conditions: [shielded]}
