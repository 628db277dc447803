# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
kind: term
entries:
- id: story-seed
  name: Story Seed
  source: {document: rules, section: '1.1', heading: General Notions, line: 7}
  facts: {hash: h38a0b3ece}
- id: setting-story-seed
  name: Setting Story Seed
  source: {document: rules, section: '1.1', heading: General Notions, line: 8}
  facts: {hash: hd739cb893}
- id: group-story-seed
  name: Group Story Seed
  source: {document: rules, section: '1.1', heading: General Notions, line: 9}
  facts: {hash: h30c0ce800}
- id: character-story-seed
  name: Character Story Seed
  source: {document: rules, section: '1.1', heading: General Notions, line: 10}
  facts: {hash: h86de7c3a1}
- id: scene
  name: Scene
  source: {document: rules, section: '1.1', heading: General Notions, line: 11}
  facts: {hash: h5d90ddae7}
- id: conflict
  name: Conflict
  source: {document: rules, section: '1.1', heading: General Notions, line: 12}
  facts: {hash: hd065409cf}
- id: goal
  name: Goal
  source: {document: rules, section: '1.1', heading: General Notions, line: 13}
  facts: {hash: hb2514c0e3}
- id: skill
  name: Skill
  source: {document: rules, section: '1.2', heading: Character Notions, line: 17}
  facts: {hash: hf072ae926}
- id: defense
  name: Defense
  source: {document: rules, section: '1.2', heading: Character Notions, line: 18}
  facts: {hash: h61f177f8d}
- id: wound-circles
  name: Wound Circles
  source: {document: rules, section: '1.2', heading: Character Notions, line: 19}
  facts: {hash: h4f6502256}
- id: power
  name: Power
  source: {document: rules, section: '1.2', heading: Character Notions, line: 20}
  facts: {hash: h35224b9e7}
- id: passive-power
  name: Passive power
  source: {document: rules, section: '1.2', heading: Character Notions, line: 21}
  facts: {hash: he00c5fab9}
- id: charge-power
  name: Charge power
  source: {document: rules, section: '1.2', heading: Character Notions, line: 22}
  facts: {hash: h9cdf3866e}
- id: soulbound-weapon-power
  name: Soulbound weapon power
  source: {document: rules, section: '1.2', heading: Character Notions, line: 23}
  facts: {hash: h886b4634d}
- id: summoning-power
  name: Summoning power
  source: {document: rules, section: '1.2', heading: Character Notions, line: 24}
  facts: {hash: h59e8a9af7}
- id: eidolon
  name: Eidolon
  source: {document: rules, section: '1.2', heading: Character Notions, line: 25}
  facts: {hash: hf0b94bd33}
- id: type
  name: Type
  source: {document: rules, section: '1.2', heading: Character Notions, line: 26}
  facts: {hash: h82eadc2b5}
- id: type-individual
  name: Individual
  source: {document: rules, section: '1.2', heading: Character Notions, line: 27}
  facts: {hash: h5fe045bc8}
- id: type-squad
  name: Squad
  source: {document: rules, section: '1.2', heading: Character Notions, line: 28}
  facts: {hash: hf41e0e65d}
- id: type-swarm
  name: Swarm
  source: {document: rules, section: '1.2', heading: Character Notions, line: 29}
  facts: {hash: h7e598efcb}
- id: dice-pool
  name: Dice Pool
  source: {document: rules, section: '1.2', heading: Character Notions, line: 31}
  facts: {hash: h8dec4a5a7, numbers: [6]}
- id: action-pool
  name: Action Pool
  source: {document: rules, section: '1.2', heading: Character Notions, line: 32}
  facts: {hash: hb5a7475e1}
- id: strike-pool
  name: Strike Pool
  source: {document: rules, section: '1.2', heading: Character Notions, line: 33}
  facts: {hash: hc23546230}
- id: charge-pool
  name: Charge Pool
  source: {document: rules, section: '1.2', heading: Character Notions, line: 34}
  facts: {hash: h8cc8b5e18}
- id: concept
  name: Concept
  source: {document: rules, section: 1.2.1, heading: Player Character Notions, line: 38}
  facts: {hash: hcefda46a3}
- id: mark-of-power
  name: Mark of Power
  source: {document: rules, section: 1.2.1, heading: Player Character Notions, line: 39}
  facts: {hash: he95022e91}
- id: passion
  name: Passion
  source: {document: rules, section: 1.2.1, heading: Player Character Notions, line: 40}
  facts: {hash: hc4c195310}
- id: trait
  name: Trait
  source: {document: rules, section: 1.2.1, heading: Player Character Notions, line: 41}
  facts: {hash: h39ebf99d2}
- id: background
  name: Background
  source: {document: rules, section: 1.2.1, heading: Player Character Notions, line: 42}
  facts: {hash: hcb9653bc9}
- id: link
  name: Link
  source: {document: rules, section: 1.2.1, heading: Player Character Notions, line: 43}
  facts: {hash: h2f850f8c3}
- id: initiative
  name: Initiative
  source: {document: rules, section: '4.1', heading: Start of Conflict, line: 135}
  facts: {hash: hc20fde6ac}
- id: awesome-tokens
  name: Awesome Tokens (AT)
  aliases: [Awesome Tokens]
  source: {document: rules, section: '4.5', heading: Free Actions, line: 252}
  facts: {hash: had96d9cb0, numbers: [2, 3, 4, 5, 6, 8], names: [Soulbound Weapon]}
- id: lines
  name: Lines
  source: {document: rules, section: '8.1', heading: Setting The Stage, line: 765}
  facts: {hash: h605058a62}
- id: veils
  name: Veils
  source: {document: rules, section: '8.1', heading: Setting The Stage, line: 766}
  facts: {hash: h9f71fff5e}
