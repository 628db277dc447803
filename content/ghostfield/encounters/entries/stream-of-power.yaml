name: It keeps coming
shows: power:stream-of-power
cast:
  wren: {build: {name: Wren, rules: character}}
  shade: {entry: stat-block:average-opponent, with: [stream-of-power, poison]}
turns:
  - {who: shade, do: use-power, against: wren, inputs: {powers: [poison]}}
  - {who: shade, do: catch-your-breath}
expect:
  wren: {conditions: [poisoned]}
  shade: {charge: 2}
