name: Gone before the second blow
shows: power:blink
cast:
  wren: {build: {name: Wren, rules: character}, state: {strike: 3}}
  tam: {build: {name: Tam, rules: character}}
  shade: {entry: stat-block:average-opponent, with: [blink]}
turns:
  - {who: wren, do: strike, against: shade, inputs: {strike: 3}, dice: [1, 3, 4]}
  - {who: tam, do: maneuver, inputs: {skill: 4}, dice: [1, 2, 3, 4]}
expect:
  shade: {wounds: 0, vanished: true}
