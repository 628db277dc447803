name: No magic until the storm passes
shows: power:magic-vortex
cast:
  wren: {build: {name: Wren, rules: character}, with: [shield], state: {charge: 2}}
  shade: {entry: stat-block:average-opponent, with: [magic-vortex], state: {charge: 3}}
turns:
  - {who: shade, do: use-power, inputs: {powers: [magic-vortex]}}
  - {who: wren, do: maneuver, inputs: {skill: 4}, dice: [1, 2, 3, 4]}
expect:
  shade: {charge: 0, vortex: true}
