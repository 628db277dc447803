name: Once bitten
shows: weakness:cowardly
cast:
  wren: {build: {name: Wren, rules: character}, with: [open-bond, summoning, empower-eidolon]}
  moths: {build: cinder-moths, with: [cowardly], state: {strike: 4, action: 1}}
  thug: {entry: stat-block:average-opponent, state: {strike: 3}}
turns:
  - {who: thug, do: strike, against: moths, inputs: {strike: 3}, dice: [3, 4, 5]}
  - {who: moths, do: catch-your-breath}
expect:
  moths: {wounds: 1, strike: 0, action: 3, hiding: true}
