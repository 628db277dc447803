name: Called from the burning forest
shows: power:summoning
cast:
  wren:
    build: {name: Wren, rules: character}
    with: [open-bond, summoning, empower-eidolon]
    state: {charge: 2, strike: 2}
  moths: {build: cinder-moths, state: {away: true}}
  thug: {entry: stat-block:average-opponent}
turns:
  - {who: wren, do: use-power, against: moths, inputs: {powers: [summoning]}}
  - {who: moths, do: maneuver, inputs: {skill: 5}, dice: [1, 1, 2, 2, 4]}
  - {who: moths, do: strike, against: thug, inputs: {strike: 3}, dice: [3, 4, 6]}
expect:
  wren: {charge: 0, strike: 0}
  moths: {away: false, strike: 0}
  thug: {wounds: 1}
