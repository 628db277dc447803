# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
kind: condition
entries:
- id: blinded
  name: Blinded
  group: individual
  source: {document: rules, section: 4.2.1, heading: Individual Conditions, line: 143}
  facts: {hash: h6d5602e6c}
- id: diseased
  name: Diseased
  group: individual
  source: {document: rules, section: 4.2.1, heading: Individual Conditions, line: 144}
  facts: {hash: h153987458}
- id: hexed
  name: Hexed
  group: individual
  source: {document: rules, section: 4.2.1, heading: Individual Conditions, line: 145}
  facts: {hash: h76cf5985b}
- id: poisoned
  name: Poisoned
  group: individual
  source: {document: rules, section: 4.2.1, heading: Individual Conditions, line: 146}
  facts: {hash: h8b0f09b91}
- id: slowed
  name: Slowed
  group: individual
  source: {document: rules, section: 4.2.1, heading: Individual Conditions, line: 147}
  facts: {hash: hd5617a15d}
- id: weakened
  name: Weakened
  group: individual
  source: {document: rules, section: 4.2.1, heading: Individual Conditions, line: 148}
  facts: {hash: h2cafbc4f1}
- id: darksighted
  name: Darksighted
  group: individual
  immune_to: [blinded, darkness]
  source: {document: rules, section: 4.2.1, heading: Individual Conditions, line: 149}
  facts: {hash: h041aae914, names: [Blinded, Darkness]}
- id: empowered
  name: Empowered
  group: individual
  source: {document: rules, section: 4.2.1, heading: Individual Conditions, line: 150}
  facts: {hash: h217a80ab8}
- id: quickened
  name: Quickened
  group: individual
  source: {document: rules, section: 4.2.1, heading: Individual Conditions, line: 151}
  facts: {hash: h805c86aeb}
- id: shielded
  name: Shielded
  group: individual
  source: {document: rules, section: 4.2.1, heading: Individual Conditions, line: 152}
  facts: {hash: h11e1eb8e2}
- id: darkness
  name: Darkness
  group: overarching
  inflicts: [blinded]
  source: {document: rules, section: 4.2.2, heading: Overarching Conditions, line: 156}
  facts: {hash: h737569b7c, names: [Blinded]}
- id: custom
  name: Custom
  group: overarching
  source: {document: rules, section: 4.2.2, heading: Overarching Conditions, line: 157}
  facts: {hash: hbe249c293, names: [Poisoned]}
