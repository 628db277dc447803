# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
kind: weapon-effect
entries:
- id: area-strike
  name: Area Strike
  slots: 1
  source: {document: rules, section: 7.3.1, heading: Soulbound Weapon Effects, line: 419}
  facts: {hash: hb16d8bde1}
- id: elemental-force
  name: Elemental Force
  slots: 1
  source: {document: rules, section: 7.3.1, heading: Soulbound Weapon Effects, line: 421}
  facts: {hash: h02b771bb3, names: [fire, frost]}
- id: fire-aura
  name: Fire Aura
  slots: 1
  keywords: [elemental]
  element: fire
  deals: fire
  source: {document: rules, section: 7.3.1, heading: Soulbound Weapon Effects, line: 424}
  facts: {hash: h39136d326, names: [electricity, fire, frost]}
- id: frost-eater
  name: Frost Eater
  slots: 1
  keywords: [elemental]
  element: frost
  source: {document: rules, section: 7.3.1, heading: Soulbound Weapon Effects, line: 427}
  facts: {hash: h81b5394b6, names: [frost]}
- id: multi-strike
  name: Multi Strike
  slots: 1
  source: {document: rules, section: 7.3.1, heading: Soulbound Weapon Effects, line: 429}
  facts: {hash: h05b1f27b0}
- id: power-strike
  name: Power Strike
  slots: 1
  source: {document: rules, section: 7.3.1, heading: Soulbound Weapon Effects, line: 431}
  facts: {hash: h8c978f175}
- id: returning
  name: Returning
  slots: 1
  source: {document: rules, section: 7.3.1, heading: Soulbound Weapon Effects, line: 433}
  facts: {hash: had3ae51e7, numbers: [6], names: [Soulbound Weapon]}
- id: shock-aura
  name: Shock Aura
  slots: 1
  keywords: [elemental]
  element: electricity
  deals: electricity
  source: {document: rules, section: 7.3.1, heading: Soulbound Weapon Effects, line: 435}
  facts: {hash: h97c5bc16e, names: [electricity, fire, frost]}
- id: toxin-immunity
  name: Toxin Immunity
  slots: 1
  immune_to: [diseased, poisoned]
  source: {document: rules, section: 7.3.1, heading: Soulbound Weapon Effects, line: 438}
  facts: {hash: hdaef3e0ba, names: [Diseased, Poisoned]}
- id: haste
  name: Haste
  slots: 2
  grants: [quickened]
  source: {document: rules, section: 7.3.1, heading: Soulbound Weapon Effects, line: 440}
  facts: {hash: h09f270c33, names: [Quickened]}
- id: poisonous
  name: Poisonous
  slots: 2
  inflicts: [poisoned]
  source: {document: rules, section: 7.3.1, heading: Soulbound Weapon Effects, line: 442}
  facts: {hash: h0ede75adb, names: [Poisoned]}
- id: banisher
  name: Banisher
  slots: 3
  source: {document: rules, section: 7.3.1, heading: Soulbound Weapon Effects, line: 445}
  facts: {hash: hb5fbe00f2}
- id: soulcharge
  name: Soulcharge
  slots: 3
  source: {document: rules, section: 7.3.1, heading: Soulbound Weapon Effects, line: 447}
  facts: {hash: h326053169}
- id: charge-container
  name: Charge Container
  slots: 1
  source: {document: rules, section: 7.3.1, heading: Soulbound Weapon Effects, line: 450}
  facts: {hash: h1d046d549, names: [Soulbound Weapon]}
- id: fire-eater
  name: Fire Eater
  slots: 1
  keywords: [elemental]
  element: fire
  source: {document: rules, section: 7.3.1, heading: Soulbound Weapon Effects, line: 455}
  facts: {hash: hff8e8019b, names: [fire]}
- id: frost-aura
  name: Frost Aura
  slots: 1
  keywords: [elemental]
  element: frost
  deals: frost
  source: {document: rules, section: 7.3.1, heading: Soulbound Weapon Effects, line: 457}
  facts: {hash: h22d0342c5, names: [electricity, fire, frost]}
- id: pneumatic
  name: Pneumatic
  slots: 1
  source: {document: rules, section: 7.3.1, heading: Soulbound Weapon Effects, line: 460}
  facts: {hash: h63dcfa84c}
- id: protection
  name: Protection
  slots: 1
  grants: [shielded]
  source: {document: rules, section: 7.3.1, heading: Soulbound Weapon Effects, line: 462}
  facts: {hash: h1af11fdbf, names: [Shielded]}
- id: shining
  name: Shining
  slots: 1
  immune_to: [darkness]
  source: {document: rules, section: 7.3.1, heading: Soulbound Weapon Effects, line: 464}
  facts: {hash: h1c7e2d23e, names: [Darkness]}
- id: shock-eater
  name: Shock Eater
  slots: 1
  keywords: [elemental]
  element: electricity
  source: {document: rules, section: 7.3.1, heading: Soulbound Weapon Effects, line: 467}
  facts: {hash: h12c1aeb54, names: [electricity]}
- id: cursed
  name: Cursed
  slots: 2
  inflicts: [hexed]
  source: {document: rules, section: 7.3.1, heading: Soulbound Weapon Effects, line: 469}
  facts: {hash: had77af81d, names: [Hexed]}
- id: plaguebringer
  name: Plaguebringer
  slots: 2
  inflicts: [diseased]
  source: {document: rules, section: 7.3.1, heading: Soulbound Weapon Effects, line: 472}
  facts: {hash: h50b02e06d, names: [Diseased]}
- id: weakening
  name: Weakening
  slots: 3
  inflicts: [weakened]
  source: {document: rules, section: 7.3.1, heading: Soulbound Weapon Effects, line: 475}
  facts: {hash: h7111a71bd, names: [Weakened]}
- id: ultimate-weapon
  name: Ultimate Weapon
  slots: 4
  source: {document: rules, section: 7.3.1, heading: Soulbound Weapon Effects, line: 478}
  facts: {hash: hbcb70a886, numbers: [5], names: [Soulbound Weapon]}
