name: Stolen strength
shows: power:body-drain
cast:
  wren: {build: {name: Wren, rules: character}, with: [body-drain], state: {action: 1, charge: 4}}
  thug: {entry: stat-block:average-opponent, state: {action: 2}}
turns:
  - {who: wren, do: use-power, against: thug, inputs: {powers: [body-drain]}}
expect:
  wren: {action: 3, charge: 0}
  thug: {action: 0}
