name: Eyes for the dark
shows: power:nightvision
cast:
  wren: {build: {name: Wren, rules: character}, with: [nightvision], state: {charge: 1, conditions: [darkness]}}
  thug: {entry: stat-block:average-opponent, state: {conditions: [darkness]}}
turns:
  - {who: wren, do: use-power, against: wren, inputs: {powers: [nightvision]}}
  - {who: thug, do: maneuver, inputs: {skill: 4}, dice: [3, 4, 5]}
  - {who: wren, do: maneuver, inputs: {skill: 4}, dice: [3, 3, 4, 5]}
expect:
  wren: {strike: 4, conditions: [darkness, darksighted]}
  thug: {strike: 3}
