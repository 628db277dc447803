name: A poisoned dart
shows: power:poison
cast:
  wren: {build: {name: Wren, rules: character}, with: [poison], state: {charge: 2}}
  thug: {entry: stat-block:average-opponent}
turns:
  - {who: wren, do: use-power, against: thug, inputs: {powers: [poison]}}
  - {who: thug, do: maneuver, inputs: {skill: 4}, dice: [1, 2, 3, 4]}
expect:
  wren: {charge: 0}
  thug: {action: 5, conditions: [poisoned]}
