name: Sand in the eyes
shows: power:blindness
cast:
  wren: {build: {name: Wren, rules: character}, with: [blindness], state: {charge: 2}}
  thug: {entry: stat-block:average-opponent}
turns:
  - {who: wren, do: use-power, against: thug, inputs: {powers: [blindness]}}
  - {who: thug, do: maneuver, inputs: {skill: 4}, dice: [3, 4, 5]}
expect:
  thug: {strike: 3, conditions: [blinded]}
