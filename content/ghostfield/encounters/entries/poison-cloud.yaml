name: A green fog
shows: power:poison-cloud
cast:
  wren: {build: {name: Wren, rules: character}}
  tam: {build: {name: Tam, rules: character}, with: [body-resistance]}
  shade: {entry: stat-block:average-opponent, with: [poison-cloud], state: {charge: 3}}
  thug: {entry: stat-block:average-opponent}
turns:
  - {who: shade, do: use-power, inputs: {powers: [poison-cloud]}}
expect:
  wren: {conditions: [poisoned]}
  tam: {conditions: []}
  shade: {charge: 0}
  thug: {conditions: []}
