name: A dearer spell
shows: power:power-block
cast:
  wren: {build: {name: Wren, rules: character}, with: [power-block], state: {charge: 2}}
  thug: {entry: stat-block:average-opponent, with: [shield], state: {charge: 3}}
turns:
  - {who: wren, do: use-power, against: thug, inputs: {powers: [power-block]}}
  - {who: thug, do: use-power, against: thug, inputs: {powers: [shield]}}
expect:
  thug: {charge: 0, conditions: [hexed, shielded]}
