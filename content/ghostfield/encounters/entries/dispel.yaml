name: Stripped of blessings
shows: power:dispel
cast:
  wren: {build: {name: Wren, rules: character}, with: [dispel], state: {charge: 2}}
  thug: {entry: stat-block:average-opponent, state: {conditions: [shielded, empowered, hexed]}}
turns:
  - {who: wren, do: use-power, against: thug, inputs: {powers: [dispel]}}
expect:
  wren: {charge: 0}
  thug: {conditions: [hexed]}
