name: It arrives fighting
shows: power:warfare-summoning
cast:
  wren:
    build: {name: Wren, rules: character}
    with: [open-bond, summoning, empower-eidolon, warfare-summoning]
    state: {charge: 2, strike: 1}
  moths: {build: cinder-moths, state: {away: true}}
  thug: {entry: stat-block:average-opponent}
turns:
  - {who: wren, do: use-power, against: moths, inputs: {powers: [summoning]}}
  - {who: moths, do: strike, against: thug, inputs: {strike: 1}, dice: [3, 4, 6]}
expect:
  wren: {strike: 0}
  thug: {wounds: 1}
