name: One touch is enough
shows: weapon-effect:banisher
cast:
  wren: {build: {name: Wren, rules: character}, with: [power:soulbound-weapon, banisher], state: {strike: 3}}
  moths: {build: cinder-moths, side: foes}
turns:
  - {who: wren, do: strike, against: moths, inputs: {strike: 3}, dice: [3, 4, 5]}
expect:
  moths: {wounds: 2, away: true}
