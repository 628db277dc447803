name: Sent home
shows: power:banishment
cast:
  moths: {build: cinder-moths}
  shade: {entry: stat-block:average-opponent, with: [banishment], state: {charge: 3}}
  wren: {build: {name: Wren, rules: character}, with: [open-bond, summoning, empower-eidolon]}
turns:
  - {who: shade, do: use-power, against: moths, inputs: {powers: [banishment]}}
expect:
  moths: {wounds: 2, away: true}
  shade: {charge: 0}
