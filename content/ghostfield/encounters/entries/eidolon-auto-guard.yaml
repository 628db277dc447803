name: Into the path of the blow
shows: power:eidolon-auto-guard
cast:
  wren: {build: {name: Wren, rules: character}, with: [open-bond, summoning, empower-eidolon]}
  moths: {build: cinder-moths, with: [eidolon-auto-guard]}
  thug: {entry: stat-block:average-opponent, state: {strike: 4}}
turns:
  - {who: thug, do: strike, against: wren, inputs: {strike: 4}, dice: [3, 4, 5, 6]}
expect:
  wren: {wounds: 0}
  moths: {wounds: 1}
