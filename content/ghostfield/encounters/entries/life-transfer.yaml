name: Borrowed life
shows: power:life-transfer
cast:
  wren: {build: {name: Wren, rules: character}, with: [life-transfer], state: {charge: 6}}
  tam: {build: {name: Tam, rules: character}, state: {wounds: 2}}
  thug: {entry: stat-block:average-opponent}
turns:
  - {who: wren, do: use-power, against: [thug, tam], inputs: {powers: [life-transfer]}}
expect:
  tam: {wounds: 1}
  thug: {wounds: 1}
