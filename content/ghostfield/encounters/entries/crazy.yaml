name: A mind of its own
shows: weakness:crazy
cast:
  wren: {build: {name: Wren, rules: character}, with: [open-bond, summoning, empower-eidolon]}
  moths: {build: cinder-moths, with: [crazy]}
  thug: {entry: stat-block:average-opponent}
turns:
  - {who: moths, do: crazy-action, dice: [2]}
  - {who: moths, do: maneuver, inputs: {skill: 5}, dice: [1, 2, 3, 4, 5]}
  - {who: moths, do: crazy-action, dice: [4]}
  - {who: moths, do: strike, against: thug, inputs: {strike: 3}, dice: [3, 4, 5]}
expect:
  moths: {urge: none}
  thug: {wounds: 1}
