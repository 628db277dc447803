name: One in reserve
shows: weapon-effect:charge-container
cast:
  wren:
    build: {name: Wren, rules: character}
    with: [power:soulbound-weapon, charge-container]
    state: {charge: 6}
  thug: {entry: stat-block:average-opponent}
turns:
  - {who: wren, do: maneuver, inputs: {skill: 3}, dice: [1, 3, 6]}
  - {do: end-of-conflict}
expect:
  wren: {charge: 3, stored: 1}
