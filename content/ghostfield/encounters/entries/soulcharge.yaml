name: A weapon that hums
shows: weapon-effect:soulcharge
cast:
  wren: {build: {name: Wren, rules: character}, with: [power:soulbound-weapon, soulcharge], state: {charge: 5}}
  thug: {entry: stat-block:average-opponent}
turns:
  - {who: wren, do: maneuver, inputs: {skill: 3}, dice: [1, 3, 4]}
  - {who: wren, do: catch-your-breath}
expect:
  wren: {charge: 6}
