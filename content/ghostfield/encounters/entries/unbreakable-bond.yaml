name: It will not be sent away
shows: power:unbreakable-bond
cast:
  wren:
    build: {name: Wren, rules: character}
    with: [open-bond, summoning, empower-eidolon, companion, magnificent-companion, unbreakable-bond]
  moths: {build: cinder-moths}
  shade: {entry: stat-block:average-opponent, with: [banishment], state: {charge: 3}}
turns:
  - {who: shade, do: use-power, against: moths, inputs: {powers: [banishment]}}
expect:
  moths: {wounds: 0, away: false}
  shade: {charge: 0}
