name: Cured of nearly everything
shows: power:restore
cast:
  wren: {build: {name: Wren, rules: character}, with: [power:restore], state: {charge: 2}}
  tam: {build: {name: Tam, rules: character}, state: {conditions: [blinded, poisoned, slowed]}}
  thug: {entry: stat-block:average-opponent}
turns:
  - {who: wren, do: use-power, against: tam, inputs: {powers: [restore]}}
expect:
  tam: {conditions: [slowed]}
