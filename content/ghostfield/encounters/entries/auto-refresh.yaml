name: Never out of breath
shows: power:auto-refresh
cast:
  wren: {build: {name: Wren, rules: character}}
  shade: {entry: stat-block:average-opponent, with: [auto-refresh], state: {action: 3, charge: 2}}
turns:
  - {who: shade, do: maneuver, inputs: {skill: 4, action: 2, powers: [auto-refresh]}, dice: [1, 2, 3, 3, 4, 5]}
expect:
  shade: {action: 5, strike: 4, charge: 0}
