# Each entry's numbers when its effects were last compared with the source. An effect whose numbers differ fails
# validation until the entry's text has changed too and the entry is marked `changed`.
proofread:
  condition:blinded: {effects: [1], text: [1]}
  condition:diseased: {effects: [0], text: []}
  condition:hexed: {effects: [1, 0], text: [1]}
  condition:slowed: {effects: [-1], text: [1]}
  condition:weakened: {effects: [1], text: [1]}
  condition:empowered: {effects: [1], text: [1]}
  condition:quickened: {effects: [1], text: [1]}
  condition:shielded: {effects: [1], text: [1]}
  power:achievement-boost: {effects: [2], text: [2]}
  power:charge-boost: {effects: [2], text: [2]}
  power:maneuver-boost: {effects: [1], text: [1]}
  power:resistance-to-electricity: {effects: [3], text: [3]}
  power:resistance-to-frost: {effects: [3], text: [3]}
  power:squad-tactics: {effects: [1], text: [1]}
  power:stamina: {effects: [2], text: [2]}
  power:strike-boost: {effects: [2], text: [2]}
  power:toughness: {effects: [1], text: [1, 1]}
  power:resilience: {effects: [1], text: [1]}
  power:resistance-to-fire: {effects: [3], text: [3]}
  power:skipping: {effects: [0], text: []}
  power:tactical-maneuvering: {effects: [3, 3], text: [3, 3]}
  power:soulbound-weapon: {effects: [1], text: [1, 1, 1]}
  power:weapon-upgrade: {effects: [1], text: [1]}
  power:super-combo-strike: {effects: [], text: [1]}
  power:elemental-surge: {effects: [2], text: [2]}
  power:mass-effect: {effects: [2], text: [1, 1, 2, 3]}
  power:heroics: {effects: [4], text: [4]}
  power:blaze: {effects: [4, 3, 2], text: [4, 3, 2]}
  power:firestorm: {effects: [4, 3, 2], text: [2, 3, 4]}
  power:frost-spikes: {effects: [4, 3, 2], text: [4, 3, 2]}
  power:leap-attack: {effects: [2, 1], text: [2, 1]}
  power:vampiric-strike: {effects: [1], text: [1, 1]}
  power:zap: {effects: [4, 3, 2], text: [4, 3, 2]}
  power:chain-lightning: {effects: [4, 3, 2], text: [2, 3, 4]}
  power:force-attack: {effects: [5], text: [5]}
  power:ice-hurricane: {effects: [4, 3, 2], text: [2, 3, 4]}
  power:shadow-strike: {effects: [3], text: [3]}
  power:whirlwind-attack: {effects: [2, 1], text: [2, 1]}
  power:open-bond: {effects: [1], text: [1]}
  power:empower-eidolon: {effects: [], text: [1, 2, 2, 1]}
  power:battlefield-summoning: {effects: [], text: []}
  power:charged-summoning: {effects: [], text: []}
  power:warfare-summoning: {effects: [2], text: [1, 2]}
  power:natural-summoner: {effects: [3, 3], text: [3, 3]}
  power:eidolon-charge-boost: {effects: [1], text: [1]}
  power:eidolon-resilience: {effects: [1], text: [1]}
  power:eidolon-resistance-to-fire: {effects: [1], text: [1]}
  power:eidolon-skill-boost: {effects: [1], text: [1, 1]}
  power:eidolon-strike-boost: {effects: [1], text: [1]}
  power:eidolon-resistance-to-electricity: {effects: [1], text: [1]}
  power:eidolon-resistance-to-frost: {effects: [1], text: [1]}
  power:eidolon-skill-set: {effects: [3], text: [2, 1, 2, 3]}
  power:eidolon-stamina: {effects: [1], text: [1]}
  power:eidolon-toughness: {effects: [1], text: [1, 1]}
  power:inferno: {effects: [4], text: [4]}
  weapon-effect:area-strike: {effects: [1], text: [1]}
  weapon-effect:elemental-force: {effects: [2], text: [2]}
  weapon-effect:fire-aura: {effects: [1], text: [1, 1]}
  weapon-effect:frost-eater: {effects: [1], text: [1]}
  weapon-effect:multi-strike: {effects: [1], text: [1]}
  weapon-effect:power-strike: {effects: [1], text: [1]}
  weapon-effect:returning: {effects: [6], text: [6]}
  weapon-effect:shock-aura: {effects: [1], text: [1, 1]}
  weapon-effect:fire-eater: {effects: [1], text: [1]}
  weapon-effect:frost-aura: {effects: [1], text: [1, 1]}
  weapon-effect:pneumatic: {effects: [1], text: [1]}
  weapon-effect:shock-eater: {effects: [1], text: [1]}
  weapon-effect:ultimate-weapon: {effects: [5], text: [1, 5, 1]}
  passion:doubt: {effects: [], text: []}
  passion:bloodlust: {effects: [1], text: [1]}
  weakness:darkbound: {effects: [1], text: [1]}
  weakness:overwhelmable: {effects: [2, 3], text: [2, 3]}
  weakness:vulnerable-to-electricity: {effects: [3], text: [3]}
  weakness:vulnerable-to-fire: {effects: [3], text: [3]}
  weakness:vulnerable-to-frost: {effects: [3], text: [3]}
  weakness:weak-spot: {effects: [5], text: [1, 5, 2]}
