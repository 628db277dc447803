# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
kind: advancement
entries:
- id: advancing-passion
  name: Passion
  group: aspect
  source: {document: rules, section: '8.3', heading: Character Advancement, line: 781}
  facts: {hash: hfc7d93a99}
- id: advancing-trait
  name: Trait
  group: aspect
  source: {document: rules, section: '8.3', heading: Character Advancement, line: 782}
  facts: {hash: h5a58c752d}
- id: advancing-skills
  name: Skills
  group: aspect
  source: {document: rules, section: '8.3', heading: Character Advancement, line: 783}
  facts: {hash: h47d1ae8ff}
- id: advancing-powers
  name: Powers
  group: aspect
  source: {document: rules, section: '8.3', heading: Character Advancement, line: 784}
  facts: {hash: h92d7456c5, numbers: [2]}
- id: seed-based
  name: Seed-Based
  group: approach
  source: {document: rules, section: 8.3.1, heading: Suggested Approaches for Character Power Advancements, line: 790}
  facts: {hash: h1454f9740}
- id: teacher-based
  name: Teacher-Based
  aliases: [Teached-Based]
  group: approach
  source: {document: rules, section: 8.3.1, heading: Suggested Approaches for Character Power Advancements, line: 791}
  facts: {hash: hb2f49ff18}
- id: adversity-based
  name: Adversity-Based
  group: approach
  source: {document: rules, section: 8.3.1, heading: Suggested Approaches for Character Power Advancements, line: 792}
  facts: {hash: hb6934ec32}
