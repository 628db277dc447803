name: Never the same twice
shows: weakness:restless
cast:
  wren: {build: {name: Wren, rules: character}, with: [open-bond, summoning, empower-eidolon]}
  moths: {build: cinder-moths, with: [restless]}
  thug: {entry: stat-block:average-opponent}
turns:
  - {who: moths, do: maneuver, inputs: {skill: 5}, dice: [1, 2, 3, 4, 5]}
  - {who: moths, do: strike, against: thug, inputs: {strike: 3}, dice: [3, 4, 5]}
expect:
  moths: {last_action: strike}
  thug: {wounds: 1}
