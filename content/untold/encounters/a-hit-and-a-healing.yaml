name: A hit and a healing
cast:
  raider: {side: foes, state: {starting_up: 10, atk: 3}}
  warden: {side: players, state: {starting_up: 12, def: 1, vit: 2}}
turns:
  - {who: raider, do: standard-attack, against: warden, dice: [11, 13]}
  - {who: raider, do: damage, against: warden, inputs: {mag: 7}}
  - {who: warden, do: healing, against: warden, inputs: {mag: 3}}
expect:
  warden: {up: 10}
