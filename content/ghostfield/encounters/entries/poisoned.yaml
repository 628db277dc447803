name: The poison runs its course
shows: condition:poisoned
cast:
  wren: {build: {name: Wren, rules: character}, with: [poisoned], state: {action: 2}}
  thug: {entry: stat-block:average-opponent}
turns:
  - {who: wren, do: maneuver, inputs: {skill: 3}, dice: [1, 3, 4]}
  - {who: wren, do: catch-your-breath}
expect:
  wren: {action: 3, strike: 2, conditions: []}
