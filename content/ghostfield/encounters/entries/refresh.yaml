name: A second wind
shows: power:refresh
cast:
  wren: {build: {name: Wren, rules: character}, with: [power:refresh], state: {charge: 2}}
  tam: {build: {name: Tam, rules: character}, state: {action: 1}}
  thug: {entry: stat-block:average-opponent}
turns:
  - {who: wren, do: use-power, against: tam, inputs: {powers: [refresh]}}
expect:
  wren: {charge: 0}
  tam: {action: 5}
