# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
kind: power
entries:
- id: achievement-boost
  name: Achievement Boost
  group: passive
  source: {document: rules, section: '7.2', heading: Passive Powers, line: 329}
  facts: {hash: h848d02d15, numbers: [2]}
- id: charge-boost
  name: Charge Boost
  group: passive
  keywords: [multiple]
  limit: 3
  source: {document: rules, section: '7.2', heading: Passive Powers, line: 332}
  facts: {hash: h1e3eb2a48, numbers: [2]}
- id: gate-sense
  name: Gate Sense
  group: passive
  keywords: [character]
  source: {document: rules, section: '7.2', heading: Passive Powers, line: 334}
  facts: {hash: h122a9c98b}
- id: maneuver-boost
  name: Maneuver Boost
  group: passive
  keywords: [multiple]
  limit: 4
  source: {document: rules, section: '7.2', heading: Passive Powers, line: 338}
  facts: {hash: h55890a531}
- id: resistance-to-electricity
  name: Resistance to Electricity
  group: passive
  source: {document: rules, section: '7.2', heading: Passive Powers, line: 340}
  facts: {hash: h2c936ba71, numbers: [3], names: [electricity]}
- id: resistance-to-frost
  name: Resistance to Frost
  group: passive
  source: {document: rules, section: '7.2', heading: Passive Powers, line: 342}
  facts: {hash: hf3a696a1c, numbers: [3], names: [frost]}
- id: squad-tactics
  name: Squad Tactics
  group: passive
  source: {document: rules, section: '7.2', heading: Passive Powers, line: 344}
  facts: {hash: h83005d516}
- id: stamina
  name: Stamina
  group: passive
  keywords: [multiple]
  limit: 3
  source: {document: rules, section: '7.2', heading: Passive Powers, line: 347}
  facts: {hash: h5aa3ac0ad, numbers: [2]}
- id: strike-boost
  name: Strike Boost
  group: passive
  keywords: [multiple]
  limit: 2
  source: {document: rules, section: '7.2', heading: Passive Powers, line: 349}
  facts: {hash: h2052b50f2, numbers: [2]}
- id: toughness
  name: Toughness
  group: passive
  source: {document: rules, section: '7.2', heading: Passive Powers, line: 351}
  facts: {hash: hc95944a34}
- id: body-resistance
  name: Body Resistance
  group: passive
  immune_to: [poisoned, weakened]
  resists: [body]
  source: {document: rules, section: '7.2', heading: Passive Powers, line: 354}
  facts: {hash: h58bce51ae, names: [Poisoned, Weakened]}
- id: darksight
  name: Darksight
  group: passive
  immune_to: [blinded, darkness]
  source: {document: rules, section: '7.2', heading: Passive Powers, line: 357}
  facts: {hash: h041aae914, names: [Blinded, Darkness]}
- id: leadership
  name: Leadership
  group: passive
  source: {document: rules, section: '7.2', heading: Passive Powers, line: 359}
  facts: {hash: h44a18b1d9, numbers: [5]}
- id: resilience
  name: Resilience
  group: passive
  keywords: [multiple]
  limit: 3
  source: {document: rules, section: '7.2', heading: Passive Powers, line: 364}
  facts: {hash: h847089395}
- id: resistance-to-fire
  name: Resistance to Fire
  group: passive
  source: {document: rules, section: '7.2', heading: Passive Powers, line: 366}
  facts: {hash: h843326db0, numbers: [3], names: [fire]}
- id: skipping
  name: Skipping
  group: passive
  source: {document: rules, section: '7.2', heading: Passive Powers, line: 368}
  facts: {hash: h61d6a9c8c}
- id: soul-resistance
  name: Soul Resistance
  group: passive
  immune_to: [diseased, hexed]
  resists: [soul]
  source: {document: rules, section: '7.2', heading: Passive Powers, line: 372}
  facts: {hash: h2e99a16b8, names: [Diseased, Hexed]}
- id: tactical-maneuvering
  name: Tactical Maneuvering
  group: passive
  keywords: [multiple]
  limit: 2
  source: {document: rules, section: '7.2', heading: Passive Powers, line: 375}
  facts: {hash: h9d03f9c70, numbers: [3]}
- id: soulbound-weapon
  name: Soulbound Weapon
  group: soulbound-weapon
  keywords: [multiple]
  limit: 3
  source: {document: rules, section: '7.3', heading: Soulbound Weapon Powers, line: 385}
  facts: {hash: hb7d07fe8d}
- id: weapon-upgrade
  name: Weapon Upgrade
  group: soulbound-weapon
  keywords: [multiple]
  limit: 3
  requires: [soulbound-weapon]
  source: {document: rules, section: '7.3', heading: Soulbound Weapon Powers, line: 389}
  facts: {hash: h5d79d2668, names: [Soulbound Weapon]}
- id: soulsmith
  name: Soulsmith
  group: soulbound-weapon
  keywords: [character, multiple]
  limit: 4
  requires: [soulbound-weapon]
  source: {document: rules, section: '7.3', heading: Soulbound Weapon Powers, line: 391}
  facts: {hash: hbeacef2f9, numbers: [2, 3], names: [Soulbound Weapon]}
- id: quickdraw
  name: Quickdraw
  group: soulbound-weapon
  requires: [soulbound-weapon]
  source: {document: rules, section: '7.3', heading: Soulbound Weapon Powers, line: 399}
  facts: {hash: h73a7ca341, names: [Soulbound Weapon]}
- id: improved-grip
  name: Improved Grip
  group: soulbound-weapon
  requires: [soulbound-weapon]
  source: {document: rules, section: '7.3', heading: Soulbound Weapon Powers, line: 401}
  facts: {hash: hd3f8a7d52, names: [Soulbound Weapon]}
- id: immediate-imbuement
  name: Immediate Imbuement
  group: soulbound-weapon
  keywords: [multiple]
  limit: 2
  requires: [soulbound-weapon, soulsmith]
  source: {document: rules, section: '7.3', heading: Soulbound Weapon Powers, line: 404}
  facts: {hash: h8c9aa8a65, numbers: [2], names: [Soulbound Weapon, Soulsmith]}
- id: banishment
  name: Banishment
  group: action
  activation: action
  cost:
    formula: 2 + target_eidolon_level
  source: {document: rules, section: 7.4.1, heading: Action Powers, line: 492}
  facts: {hash: h8a9e807fa}
- id: body-drain
  name: Body Drain
  group: action
  activation: action
  cost: 4
  keywords: [body, individual]
  source: {document: rules, section: 7.4.1, heading: Action Powers, line: 494}
  facts: {hash: hfd60c0b2f, numbers: [2, 3]}
- id: dispel
  name: Dispel
  group: action
  activation: action
  cost: 2
  keywords: [extendable]
  removes: [darksighted, empowered, quickened, shielded]
  source: {document: rules, section: 7.4.1, heading: Action Powers, line: 496}
  facts: {hash: h34915b6ac, names: [Darksighted, Empowered, Quickened, Shielded, Soulbound Weapon]}
- id: life-drain
  name: Life Drain
  group: action
  activation: action
  cost: 6
  keywords: [healing, individual, soul]
  source: {document: rules, section: 7.4.1, heading: Action Powers, line: 498}
  facts: {hash: h2b66c6123}
- id: nightvision
  name: Nightvision
  group: action
  activation: action
  cost: 1
  keywords: [extendable]
  grants: [darksighted]
  source: {document: rules, section: 7.4.1, heading: Action Powers, line: 500}
  facts: {hash: h171ec129f, names: [Darksighted]}
- id: power-block
  name: Power Block
  group: action
  activation: action
  cost: 2
  keywords: [individual]
  inflicts: [hexed]
  source: {document: rules, section: 7.4.1, heading: Action Powers, line: 502}
  facts: {hash: h6127f1a81, names: [Hexed]}
- id: refresh
  name: Refresh
  group: action
  activation: action
  cost: 2
  keywords: [extendable]
  source: {document: rules, section: 7.4.1, heading: Action Powers, line: 504}
  facts: {hash: haed72da0b, numbers: [4]}
- id: rise-of-the-phoenix
  name: Rise of the Phoenix
  group: action
  activation: action
  cost: 5
  keywords: [extendable, healing]
  source: {document: rules, section: 7.4.1, heading: Action Powers, line: 506}
  facts: {hash: h90a30bdbb, names: [Mass Effect]}
- id: slow
  name: Slow
  group: action
  activation: action
  cost: 2
  keywords: [body, individual]
  inflicts: [slowed]
  source: {document: rules, section: 7.4.1, heading: Action Powers, line: 508}
  facts: {hash: h252dce92d, names: [Slowed]}
- id: super-combo-strike
  name: Super Combo Strike
  group: action
  activation: action
  cost:
    at_least: 1
  source: {document: rules, section: 7.4.1, heading: Action Powers, line: 510}
  facts: {hash: h1f251d5db}
- id: blindness
  name: Blindness
  group: action
  activation: action
  cost: 2
  keywords: [individual]
  inflicts: [blinded]
  source: {document: rules, section: 7.4.1, heading: Action Powers, line: 513}
  facts: {hash: h77de99c02, names: [Blinded]}
- id: brighten
  name: Brighten
  group: action
  activation: action
  cost: 2
  removes: [darkness]
  source: {document: rules, section: 7.4.1, heading: Action Powers, line: 515}
  facts: {hash: hf916c21e1, names: [Darkness]}
- id: conjure-darkness
  name: Conjure Darkness
  group: action
  activation: action
  cost: 2
  inflicts: [darkness]
  source: {document: rules, section: 7.4.1, heading: Action Powers, line: 517}
  facts: {hash: h0c8c18de6, names: [Darkness]}
- id: empower
  name: Empower
  group: action
  activation: action
  cost: 2
  keywords: [extendable]
  grants: [empowered]
  source: {document: rules, section: 7.4.1, heading: Action Powers, line: 519}
  facts: {hash: hb35d0e512, names: [Empowered]}
- id: life-transfer
  name: Life Transfer
  group: action
  activation: action
  cost: 6
  keywords: [healing, individual, soul]
  source: {document: rules, section: 7.4.1, heading: Action Powers, line: 521}
  facts: {hash: hd3a3c04ba}
- id: poison
  name: Poison
  group: action
  activation: action
  cost: 2
  keywords: [individual]
  inflicts: [poisoned]
  source: {document: rules, section: 7.4.1, heading: Action Powers, line: 523}
  facts: {hash: h1821b48d8, names: [Poisoned]}
- id: quicken
  name: Quicken
  group: action
  activation: action
  cost: 2
  keywords: [extendable]
  grants: [quickened]
  source: {document: rules, section: 7.4.1, heading: Action Powers, line: 525}
  facts: {hash: h343eb4f2b, names: [Quickened]}
- id: restore
  name: Restore
  group: action
  activation: action
  cost: 2
  keywords: [extendable]
  removes: [blinded, diseased, hexed, poisoned, weakened]
  source: {document: rules, section: 7.4.1, heading: Action Powers, line: 527}
  facts: {hash: h22359f151, names: [Blinded, Diseased, Hexed, Poisoned, Weakened]}
- id: shield
  name: Shield
  group: action
  activation: action
  cost: 2
  keywords: [extendable]
  grants: [shielded]
  source: {document: rules, section: 7.4.1, heading: Action Powers, line: 529}
  facts: {hash: h88028fc9e, names: [Shielded]}
- id: spontaneous-gating
  name: Spontaneous Gating
  group: action
  activation: action
  cost: 2
  source: {document: rules, section: 7.4.1, heading: Action Powers, line: 531}
  facts: {hash: hce41059db, numbers: [3]}
- id: touch-of-decay
  name: Touch of Decay
  group: action
  activation: action
  cost: 2
  keywords: [individual]
  inflicts: [diseased]
  source: {document: rules, section: 7.4.1, heading: Action Powers, line: 533}
  facts: {hash: h3402ff8f2, names: [Diseased]}
- id: weaken
  name: Weaken
  group: action
  activation: action
  cost: 2
  keywords: [individual]
  inflicts: [weakened]
  source: {document: rules, section: 7.4.1, heading: Action Powers, line: 535}
  facts: {hash: h35dd24f4b, names: [Weakened]}
- id: elemental-surge
  name: Elemental Surge
  group: boost
  activation: boost
  cost: 1
  source: {document: rules, section: 7.4.2, heading: Boost Powers, line: 542}
  facts: {hash: h5e394f97b, numbers: [2]}
- id: superior-power-control
  name: Superior Power Control
  group: boost
  activation: boost
  cost: 2
  paid_after_roll: true
  source: {document: rules, section: 7.4.2, heading: Boost Powers, line: 544}
  facts: {hash: h7f080859a, numbers: [2], names: [Guard]}
- id: mass-effect
  name: Mass Effect
  group: boost
  activation: boost
  cost:
    one_of: [1, 2]
  source: {document: rules, section: 7.4.2, heading: Boost Powers, line: 547}
  facts: {hash: h601b5eb18, numbers: [2, 3]}
- id: guard
  name: Guard
  group: maneuver
  activation: maneuver
  cost:
    formula: num_allies_to_guard
  source: {document: rules, section: 7.4.3, heading: Maneuver Powers, line: 554}
  facts: {hash: h70218025e}
- id: heroics
  name: Heroics
  group: achievement
  activation: achievement
  cost: 2
  source: {document: rules, section: 7.4.4, heading: Achievement Powers, line: 561}
  facts: {hash: h54ff2f091, numbers: [4]}
- id: blaze
  name: Blaze
  group: strike
  activation: strike
  cost: 3
  keywords: [elemental]
  element: fire
  deals: fire
  source: {document: rules, section: 7.4.5, heading: Strike Powers, line: 570}
  facts: {hash: hc271d6d04, numbers: [2, 3, 4], names: [fire]}
- id: firestorm
  name: Firestorm
  group: strike
  activation: strike
  cost: 3
  keywords: [elemental]
  element: fire
  deals: fire
  source: {document: rules, section: 7.4.5, heading: Strike Powers, line: 572}
  facts: {hash: h60f91f160, numbers: [2, 3, 4], names: [fire]}
- id: frost-spikes
  name: Frost Spikes
  group: strike
  activation: strike
  cost: 3
  keywords: [elemental]
  element: frost
  deals: frost
  source: {document: rules, section: 7.4.5, heading: Strike Powers, line: 574}
  facts: {hash: h1e26bc017, numbers: [2, 3, 4], names: [frost]}
- id: leap-attack
  name: Leap Attack
  group: strike
  activation: strike
  cost: 1
  source: {document: rules, section: 7.4.5, heading: Strike Powers, line: 576}
  facts: {hash: hfcecc1523, numbers: [2]}
- id: vampiric-strike
  name: Vampiric Strike
  group: strike
  activation: strike
  cost: 3
  keywords: [healing, individual, soul]
  source: {document: rules, section: 7.4.5, heading: Strike Powers, line: 578}
  facts: {hash: h98b89ce04}
- id: zap
  name: Zap
  group: strike
  activation: strike
  cost: 3
  keywords: [elemental]
  element: electricity
  deals: electricity
  source: {document: rules, section: 7.4.5, heading: Strike Powers, line: 580}
  facts: {hash: he10a4f7e6, numbers: [2, 3, 4], names: [electricity]}
- id: chain-lightning
  name: Chain Lightning
  group: strike
  activation: strike
  cost: 3
  keywords: [elemental]
  element: electricity
  deals: electricity
  source: {document: rules, section: 7.4.5, heading: Strike Powers, line: 585}
  facts: {hash: h2635396a8, numbers: [2, 3, 4], names: [electricity]}
- id: force-attack
  name: Force Attack
  group: strike
  activation: strike
  cost: 4
  source: {document: rules, section: 7.4.5, heading: Strike Powers, line: 587}
  facts: {hash: hd328da664, numbers: [5]}
- id: ice-hurricane
  name: Ice Hurricane
  group: strike
  activation: strike
  cost: 3
  keywords: [elemental]
  element: frost
  deals: frost
  source: {document: rules, section: 7.4.5, heading: Strike Powers, line: 589}
  facts: {hash: h43bfdfda5, numbers: [2, 3, 4], names: [frost]}
- id: shadow-strike
  name: Shadow Strike
  group: strike
  activation: strike
  cost: 1
  source: {document: rules, section: 7.4.5, heading: Strike Powers, line: 591}
  facts: {hash: h5f4af07a9, numbers: [3], names: [Blinded, Darkness]}
- id: whirlwind-attack
  name: Whirlwind Attack
  group: strike
  activation: strike
  cost: 1
  source: {document: rules, section: 7.4.5, heading: Strike Powers, line: 593}
  facts: {hash: h44607c370, numbers: [2]}
- id: open-bond
  name: 'Open Bond: [Eidolon Name]'
  aliases: [Open Bond]
  group: summoning
  keywords: [multiple]
  limit: 3
  source: {document: rules, section: '7.5', heading: Summoning Powers, line: 600}
  facts: {hash: h4e0a8f389}
- id: summoning
  name: Summoning
  group: summoning
  activation: action
  cost:
    formula: 1 + eidolon_level
  source: {document: rules, section: '7.5', heading: Summoning Powers, line: 605}
  facts: {hash: h0c64e25c1, names: [Open Bond]}
- id: empower-eidolon
  name: Empower Eidolon
  group: summoning
  keywords: [multiple]
  limit: 5
  requires: [open-bond, summoning]
  source: {document: rules, section: '7.5', heading: Summoning Powers, line: 616}
  facts: {hash: h176e21861, numbers: [2]}
- id: battlefield-summoning
  name: Battlefield Summoning
  group: summoning
  requires: [open-bond, summoning]
  source: {document: rules, section: '7.5', heading: Summoning Powers, line: 622}
  facts: {hash: h414e169bc}
- id: charged-summoning
  name: Charged Summoning
  group: summoning
  requires: [open-bond, summoning]
  source: {document: rules, section: '7.5', heading: Summoning Powers, line: 624}
  facts: {hash: hf4979a889}
- id: warfare-summoning
  name: Warfare Summoning
  group: summoning
  requires: [open-bond, summoning]
  source: {document: rules, section: '7.5', heading: Summoning Powers, line: 626}
  facts: {hash: h91c7030c1, numbers: [2]}
- id: natural-summoner
  name: Natural Summoner
  group: summoning
  requires: [open-bond, summoning]
  source: {document: rules, section: '7.5', heading: Summoning Powers, line: 629}
  facts: {hash: h9608d7c1e, numbers: [3]}
- id: companion
  name: Companion
  group: summoning
  requires: [open-bond, summoning]
  source: {document: rules, section: '7.5', heading: Summoning Powers, line: 631}
  facts: {hash: h3da354cc6}
- id: magnificent-companion
  name: Magnificent Companion
  group: summoning
  requires: [open-bond, summoning, companion]
  source: {document: rules, section: '7.5', heading: Summoning Powers, line: 635}
  facts: {hash: h9eb274b95, numbers: [2], names: [Companion, Empower Eidolon]}
- id: unbreakable-bond
  name: Unbreakable Bond
  group: summoning
  requires: [open-bond, summoning, companion]
  source: {document: rules, section: '7.5', heading: Summoning Powers, line: 637}
  facts: {hash: h7c1ea0110, names: [Companion, Soulbound Weapon]}
- id: eidolon-auto-guard
  name: Auto Guard
  group: eidolon-passive
  source: {document: rules, section: 7.5.3, heading: Eidolon Passive Powers, line: 725}
  facts: {hash: h0f44ace3d}
- id: eidolon-charge-boost
  name: Charge Boost
  group: eidolon-passive
  keywords: [multiple]
  limit: 6
  source: {document: rules, section: 7.5.3, heading: Eidolon Passive Powers, line: 727}
  facts: {hash: hb029b8448}
- id: eidolon-resilience
  name: Resilience
  group: eidolon-passive
  keywords: [multiple]
  limit:
    formula: level + 1
  source: {document: rules, section: 7.5.3, heading: Eidolon Passive Powers, line: 729}
  facts: {hash: ha3431a4dd}
- id: eidolon-resistance-to-fire
  name: Resistance to Fire
  group: eidolon-passive
  keywords: [multiple]
  limit: 4
  source: {document: rules, section: 7.5.3, heading: Eidolon Passive Powers, line: 731}
  facts: {hash: h087b9ee18, names: [fire]}
- id: eidolon-skill-boost
  name: Skill Boost
  group: eidolon-passive
  keywords: [multiple]
  limit:
    by: level
    tiers:
    - start: 0
      value: 0
    - start: 3
      value: 1
    - start: 5
      value: 2
  source: {document: rules, section: 7.5.3, heading: Eidolon Passive Powers, line: 733}
  facts: {hash: hf06452493, names: [Skill Set]}
- id: eidolon-soul-resistance
  name: Soul Resistance
  group: eidolon-passive
  immune_to: [diseased, hexed]
  resists: [soul]
  source: {document: rules, section: 7.5.3, heading: Eidolon Passive Powers, line: 735}
  facts: {hash: hc1157a429, names: [Diseased, Hexed]}
- id: eidolon-strike-boost
  name: Strike Boost
  group: eidolon-passive
  keywords: [multiple]
  limit: 4
  source: {document: rules, section: 7.5.3, heading: Eidolon Passive Powers, line: 737}
  facts: {hash: h70b589d9a}
- id: eidolon-body-resistance
  name: Body Resistance
  group: eidolon-passive
  immune_to: [poisoned, weakened]
  resists: [body]
  source: {document: rules, section: 7.5.3, heading: Eidolon Passive Powers, line: 740}
  facts: {hash: h40420697e, names: [Poisoned, Weakened]}
- id: eidolon-darksight
  name: Darksight
  group: eidolon-passive
  immune_to: [blinded, darkness]
  source: {document: rules, section: 7.5.3, heading: Eidolon Passive Powers, line: 742}
  facts: {hash: h6b440c6ef, names: [Blinded, Darkness]}
- id: eidolon-resistance-to-electricity
  name: Resistance to Electricity
  group: eidolon-passive
  keywords: [multiple]
  limit: 4
  source: {document: rules, section: 7.5.3, heading: Eidolon Passive Powers, line: 744}
  facts: {hash: h792bf66ce, names: [electricity]}
- id: eidolon-resistance-to-frost
  name: Resistance to Frost
  group: eidolon-passive
  keywords: [multiple]
  limit: 4
  source: {document: rules, section: 7.5.3, heading: Eidolon Passive Powers, line: 746}
  facts: {hash: h76d3f21ae, names: [frost]}
- id: eidolon-skill-set
  name: Skill Set
  group: eidolon-passive
  source: {document: rules, section: 7.5.3, heading: Eidolon Passive Powers, line: 748}
  facts: {hash: h079dfcf02, numbers: [2, 3]}
- id: eidolon-stamina
  name: Stamina
  group: eidolon-passive
  keywords: [multiple]
  limit: 5
  source: {document: rules, section: 7.5.3, heading: Eidolon Passive Powers, line: 751}
  facts: {hash: h28f694e6f}
- id: eidolon-toughness
  name: Toughness
  group: eidolon-passive
  keywords: [multiple]
  limit:
    formula: level
  source: {document: rules, section: 7.5.3, heading: Eidolon Passive Powers, line: 753}
  facts: {hash: h19c0916b6}
- id: aura-of-decay
  name: Aura of Decay
  group: adversity
  activation: action
  cost: 3
  inflicts: [diseased]
  source: {document: rules, section: 8.6.1, heading: Adversity Powers, line: 864}
  facts: {hash: h240c7a5b9, names: [Diseased]}
- id: aura-of-weakness
  name: Aura of Weakness
  group: adversity
  activation: action
  cost: 3
  inflicts: [weakened]
  source: {document: rules, section: 8.6.1, heading: Adversity Powers, line: 866}
  facts: {hash: hf25dc2bca, names: [Weakened]}
- id: auto-refresh
  name: Auto Refresh
  group: adversity
  activation: maneuver
  cost: 2
  source: {document: rules, section: 8.6.1, heading: Adversity Powers, line: 868}
  facts: {hash: h6bd2cfa4a, numbers: [4]}
- id: blink
  name: Blink
  group: adversity
  activation: passive
  source: {document: rules, section: 8.6.1, heading: Adversity Powers, line: 870}
  facts: {hash: hef43139b6}
- id: inferno
  name: Inferno
  group: adversity
  activation: strike
  cost: 5
  deals: fire
  source: {document: rules, section: 8.6.1, heading: Adversity Powers, line: 872}
  facts: {hash: h12dba9e38, numbers: [4], names: [fire]}
- id: magic-vortex
  name: Magic Vortex
  group: adversity
  activation: action
  cost: 3
  source: {document: rules, section: 8.6.1, heading: Adversity Powers, line: 874}
  facts: {hash: h7145d2929}
- id: poison-cloud
  name: Poison Cloud
  group: adversity
  activation: action
  cost: 3
  inflicts: [poisoned]
  source: {document: rules, section: 8.6.1, heading: Adversity Powers, line: 876}
  facts: {hash: hfa2e918d7, names: [Poisoned]}
- id: spawn-critters
  name: Spawn Critters
  group: adversity
  activation: action
  cost: 6
  source: {document: rules, section: 8.6.1, heading: Adversity Powers, line: 878}
  facts: {hash: h5609fe2a0, numbers: [2, 4, 5, 6], names: [Leap Attack, Skipping, fire]}
- id: stream-of-power
  name: Stream of Power
  group: adversity
  activation: passive
  source: {document: rules, section: 8.6.1, heading: Adversity Powers, line: 880}
  facts: {hash: hdaabd4ad0, numbers: [2]}
- id: toxic-blast
  name: Toxic Blast
  group: adversity
  activation: action
  cost:
    formula: 2 + extra_target
  inflicts: [diseased, poisoned, weakened]
  source: {document: rules, section: 8.6.1, heading: Adversity Powers, line: 882}
  facts: {hash: h56646668b, names: [Diseased, Poisoned, Weakened]}
