name: Out of the walls
shows: power:spawn-critters
cast:
  wren: {build: {name: Wren, rules: character}}
  shade: {entry: stat-block:average-opponent, with: [spawn-critters], state: {charge: 6}}
turns:
  - {who: shade, do: use-power, inputs: {powers: [spawn-critters]}}
  - {who: critters, do: maneuver, inputs: {skill: 4}, dice: [1, 3, 4, 6]}
expect:
  shade: {charge: 0}
  critters: {action: 5, strike: 2, charge: 1}
