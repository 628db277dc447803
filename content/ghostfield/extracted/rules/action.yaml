# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
kind: action
entries:
- id: maneuver
  name: Maneuver
  group: turn
  source: {document: rules, section: 4.4.1, heading: Maneuver, line: 180}
  facts: {hash: h96508c8f1, numbers: [2, 3, 4, 5, 6]}
- id: combined-maneuver
  name: Combined Maneuver
  group: combined
  source: {document: rules, section: 4.4.1, heading: Maneuver, line: 194}
  facts: {hash: h9a336caef, numbers: [2]}
- id: achievement
  name: Achievement
  group: turn
  source: {document: rules, section: 4.4.2, heading: Achievement, line: 219}
  facts: {hash: hd27d884a4, numbers: [2, 3, 5, 6]}
- id: combined-achievement
  name: Combined Achievement
  group: combined
  source: {document: rules, section: 4.4.2, heading: Achievement, line: 231}
  facts: {hash: hc40492bbd, numbers: [2, 6]}
- id: catching-your-breath
  name: Catching Your Breath
  aliases: [Catch Your Breath]
  group: turn
  source: {document: rules, section: 4.4.3, heading: Catching Your Breath, line: 241}
  facts: {hash: h11467f6f3, numbers: [6]}
- id: strike
  name: Strike
  group: turn
  source: {document: rules, section: 4.4.4, heading: Strike, line: 205}
  facts: {hash: h63344c51e, numbers: [2, 3, 6]}
- id: power
  name: 'Power (Type: Action)'
  aliases: [Power]
  group: turn
  source: {document: rules, section: 4.4.5, heading: 'Power (Type: Action)', line: 214}
  facts: {hash: h331f29c38}
- id: command-eidolon
  name: Command Eidolon
  group: turn
  source: {document: rules, section: 4.4.6, heading: Command Eidolon, line: 219}
  facts: {hash: hd9887d095}
- id: switch-soulbound-weapon
  name: Switch Soulbound Weapon
  group: turn
  source: {document: rules, section: 4.4.7, heading: Switch Soulbound Weapon, line: 219}
  facts: {hash: h1c9946862, names: [Soulbound Weapon]}
- id: sacrifice
  name: Sacrifice
  group: free
  source: {document: rules, section: '4.5', heading: Free Actions, line: 260}
  facts: {hash: hc4316c6b7}
