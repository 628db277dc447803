name: The lamps go out
shows: power:conjure-darkness
cast:
  wren: {build: {name: Wren, rules: character}}
  thug: {entry: stat-block:average-opponent, with: [conjure-darkness], state: {charge: 2}}
turns:
  - {who: thug, do: use-power, inputs: {powers: [conjure-darkness]}}
  - {who: wren, do: maneuver, inputs: {skill: 4}, dice: [3, 4, 5]}
  - {who: thug, do: maneuver, inputs: {skill: 4}, dice: [1, 3, 4]}
expect:
  wren: {strike: 3, conditions: [darkness]}
  thug: {strike: 2, conditions: [darkness]}
