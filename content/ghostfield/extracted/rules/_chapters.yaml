# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
chapters:
- id: basics
  title: Core notions
  facts:
    hash: hf089c0a3b
  sources:
  - document: rules
    section: '1'
    heading: Core Notions & Glossary
    line: 3
  - document: rules
    section: '1.1'
    heading: General Notions
    line: 5
  - document: rules
    section: '1.2'
    heading: Character Notions
    line: 15
  - document: rules
    section: 1.2.1
    heading: Player Character Notions
    line: 36
- id: character-creation
  title: Character creation
  facts:
    hash: h215c48996
    numbers: [2, 3, 4, 5, 6, 9]
    names: [Refresh, Resilience]
  sources:
  - document: rules
    section: '2'
    heading: Character Creation
    line: 45
- id: scenes
  title: Character Scenes
  facts:
    hash: ha08d1bb13
    numbers: [2, 3, 6]
  sources:
  - document: rules
    section: '3'
    heading: Character Scenes
    line: 74
  - document: rules
    section: '3.1'
    heading: Skills in Scenes
    line: 80
  - document: rules
    section: 3.1.1
    heading: Skills in Scenes Success Probability Tables
    line: 97
  - document: rules
    section: '3.2'
    heading: End of Scene
    line: 116
- id: conflicts
  title: Conflicts
  facts:
    hash: h4fe789e59
    numbers: [3, 8, 50]
    names: [Darkness, Soulbound Weapon]
  sources:
  - document: rules
    section: '4'
    heading: Conflicts
    line: 127
  - document: rules
    section: '4.1'
    heading: Start of Conflict
    line: 129
  - document: rules
    section: '4.2'
    heading: Conditions
    line: 139
  - document: rules
    section: 4.2.1
    heading: Individual Conditions
    line: 141
  - document: rules
    section: 4.2.2
    heading: Overarching Conditions
    line: 154
  - document: rules
    section: '4.3'
    heading: End of Conflict
    line: 159
  - document: rules
    section: '4.4'
    heading: Turn Actions
    line: 176
  - document: rules
    section: 4.4.1
    heading: Maneuver
    line: 180
  - document: rules
    section: 4.4.2
    heading: Achievement
    line: 219
  - document: rules
    section: 4.4.3
    heading: Catching Your Breath
    line: 241
  - document: rules
    section: 4.4.4
    heading: Strike
    line: 205
  - document: rules
    section: 4.4.5
    heading: 'Power (Type: Action)'
    line: 214
  - document: rules
    section: 4.4.6
    heading: Command Eidolon
    line: 219
  - document: rules
    section: 4.4.7
    heading: Switch Soulbound Weapon
    line: 219
  - document: rules
    section: '4.5'
    heading: Free Actions
    line: 247
- id: passions-and-skills
  title: Passions and Skills
  facts:
    hash: h305a8b3d0
  sources:
  - document: rules
    section: '5'
    heading: Passions
    line: 264
  - document: rules
    section: '6'
    heading: Skills
    line: 279
- id: powers
  title: Powers
  facts:
    hash: hb3afee0da
  sources:
  - document: rules
    section: '7'
    heading: Powers
    line: 305
  - document: rules
    section: '7.1'
    heading: Keywords
    line: 309
  - document: rules
    section: '7.2'
    heading: Passive Powers
    line: 325
  - document: rules
    section: '7.4'
    heading: Charge Powers
    line: 484
  - document: rules
    section: 7.4.1
    heading: Action Powers
    line: 488
  - document: rules
    section: 7.4.2
    heading: Boost Powers
    line: 538
  - document: rules
    section: 7.4.3
    heading: Maneuver Powers
    line: 550
  - document: rules
    section: 7.4.4
    heading: Achievement Powers
    line: 557
  - document: rules
    section: 7.4.5
    heading: Strike Powers
    line: 568
- id: weapons
  title: Soulbound Weapons
  facts:
    hash: h177e95b00
    names: [Soulbound Weapon]
  sources:
  - document: rules
    section: '7.3'
    heading: Soulbound Weapon Powers
    line: 379
  - document: rules
    section: 7.3.1
    heading: Soulbound Weapon Effects
    line: 415
- id: eidolons
  title: Eidolons
  facts:
    hash: ha7d0f66b1
    numbers: [2, 3, 4, 5, 10]
    names: [Custom, Open Bond, Resistance to Fire, Summoning, fire]
  sources:
  - document: rules
    section: '7.5'
    heading: Summoning Powers
    line: 596
  - document: rules
    section: 7.5.1
    heading: Creating Eidolons
    line: 644
  - document: rules
    section: 7.5.2
    heading: Eidolon Weaknesses
    line: 675
  - document: rules
    section: 7.5.3
    heading: Eidolon Passive Powers
    line: 721
- id: running-the-game
  title: Running the game
  facts:
    hash: h59b3e743c
  sources:
  - document: rules
    section: '8'
    heading: Game Master (GM) Reference
    line: 756
  - document: rules
    section: '8.1'
    heading: Setting The Stage
    line: 758
  - document: rules
    section: '8.2'
    heading: Running the Game & Core Philosophy
    line: 771
  - document: rules
    section: '8.3'
    heading: Character Advancement
    line: 776
  - document: rules
    section: 8.3.1
    heading: Suggested Approaches for Character Power Advancements
    line: 786
  - document: rules
    section: '8.4'
    heading: Player Character(s) vs. Player Character(s) Conflicts
    line: 794
- id: goals
  title: Goals
  facts:
    hash: h671fd0929
  sources:
  - document: rules
    section: '8.5'
    heading: Creating Goals
    line: 799
  - document: rules
    section: 8.5.1
    heading: Goal Types & Characteristics
    line: 811
- id: enemies
  title: Enemies
  facts:
    hash: h9169c4fc6
    numbers: [2, 3, 4, 5, 6]
  sources:
  - document: rules
    section: '8.6'
    heading: Creating Adversity
    line: 825
  - document: rules
    section: 8.6.1
    heading: Adversity Powers
    line: 860
- id: optional-rules
  title: Optional rules
  facts:
    hash: ha99e986fd
  sources:
  - document: rules
    section: '8.7'
    heading: Optional Game Modifications
    line: 885
