name: A step ahead
shows: power:quicken
cast:
  wren: {build: {name: Wren, rules: character}, with: [quicken], state: {charge: 2}}
  tam: {build: {name: Tam, rules: character}}
  thug: {entry: stat-block:average-opponent}
turns:
  - {who: wren, do: use-power, against: tam, inputs: {powers: [quicken]}}
  - {who: tam, do: maneuver, inputs: {skill: 4}, dice: [3, 3, 4, 5, 6]}
expect:
  tam: {strike: 4, charge: 1, tokens: 1, conditions: [quickened]}
