# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
kind: skill
entries:
- id: acrobatics
  name: Acrobatics
  source: {document: rules, section: '6', heading: Skills, line: 283}
  facts: {hash: ha9beaa297}
- id: courage
  name: Courage
  source: {document: rules, section: '6', heading: Skills, line: 284}
  facts: {hash: h056c2eb1f}
- id: endurance
  name: Endurance
  source: {document: rules, section: '6', heading: Skills, line: 285}
  facts: {hash: h77b09bb75}
- id: explosives
  name: Explosives
  source: {document: rules, section: '6', heading: Skills, line: 286}
  facts: {hash: h1eb304147}
- id: firearms
  name: Firearms
  source: {document: rules, section: '6', heading: Skills, line: 287}
  facts: {hash: hfc46dedaf, numbers: [100]}
- id: intimidate
  name: Intimidate
  source: {document: rules, section: '6', heading: Skills, line: 288}
  facts: {hash: he417c1ba6}
- id: melee-weapons
  name: Melee weapons
  aliases: [Melee Weapons]
  source: {document: rules, section: '6', heading: Skills, line: 289}
  facts: {hash: hf408ab87e}
- id: quickness
  name: Quickness
  source: {document: rules, section: '6', heading: Skills, line: 290}
  facts: {hash: he8ab14d03}
- id: strength
  name: Strength
  source: {document: rules, section: '6', heading: Skills, line: 291}
  facts: {hash: h2509793c3}
- id: throw
  name: Throw
  source: {document: rules, section: '6', heading: Skills, line: 292}
  facts: {hash: h55ef73a6f}
- id: brawl
  name: Brawl
  aliases: [Brawling]
  source: {document: rules, section: '6', heading: Skills, line: 294}
  facts: {hash: h7290e3ce3}
- id: dirty-tricks
  name: Dirty tricks
  source: {document: rules, section: '6', heading: Skills, line: 295}
  facts: {hash: h0d780f243}
- id: engineer
  name: Engineer
  source: {document: rules, section: '6', heading: Skills, line: 296}
  facts: {hash: hb1cf7f255}
- id: feint
  name: Feint
  source: {document: rules, section: '6', heading: Skills, line: 297}
  facts: {hash: h010ac44a2}
- id: gadgets
  name: Gadgets
  source: {document: rules, section: '6', heading: Skills, line: 298}
  facts: {hash: h319fba9ce}
- id: luck
  name: Luck
  source: {document: rules, section: '6', heading: Skills, line: 299}
  facts: {hash: h96d6a1500}
- id: perceive
  name: Perceive
  source: {document: rules, section: '6', heading: Skills, line: 300}
  facts: {hash: hba475435c}
- id: stealth
  name: Stealth
  source: {document: rules, section: '6', heading: Skills, line: 301}
  facts: {hash: h0376e1a01}
- id: taunt
  name: Taunt
  source: {document: rules, section: '6', heading: Skills, line: 302}
  facts: {hash: h25bf12373}
- id: vehicles
  name: Vehicles
  source: {document: rules, section: '6', heading: Skills, line: 303}
  facts: {hash: ha20c11c65}
