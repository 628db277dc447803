name: A wound for a wound
shows: power:life-drain
cast:
  wren: {build: {name: Wren, rules: character}, with: [life-drain], state: {charge: 6, wounds: 2}}
  thug: {entry: stat-block:average-opponent}
turns:
  - {who: wren, do: use-power, against: thug, inputs: {powers: [life-drain]}}
expect:
  wren: {wounds: 1, charge: 0}
  thug: {wounds: 1}
