name: Light for both sides
shows: power:brighten
cast:
  wren: {build: {name: Wren, rules: character}, with: [brighten], state: {charge: 2, conditions: [darkness]}}
  thug: {entry: stat-block:average-opponent, state: {conditions: [darkness]}}
turns:
  - {who: wren, do: use-power, inputs: {powers: [brighten]}}
  - {who: thug, do: maneuver, inputs: {skill: 4}, dice: [1, 3, 4, 5]}
expect:
  wren: {conditions: []}
  thug: {strike: 3, conditions: []}
