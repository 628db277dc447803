# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
kind: keyword
entries:
- id: body
  name: Body
  source: {document: rules, section: '7.1', heading: Keywords, line: 313}
  facts: {hash: h7d1204132, names: [Body Resistance]}
- id: elemental
  name: Elemental (Type)
  aliases: [Elemental]
  source: {document: rules, section: '7.1', heading: Keywords, line: 314}
  facts: {hash: h2146815e3, names: [electricity, fire, frost]}
- id: individual
  name: Individual
  source: {document: rules, section: '7.1', heading: Keywords, line: 315}
  facts: {hash: heb9c383e3, names: [Mass Effect]}
- id: soul
  name: Soul
  source: {document: rules, section: '7.1', heading: Keywords, line: 316}
  facts: {hash: had36591f8, names: [Soul Resistance]}
- id: character
  name: Character
  source: {document: rules, section: '7.1', heading: Keywords, line: 318}
  facts: {hash: h50f313664}
- id: extendable
  name: Extendable
  source: {document: rules, section: '7.1', heading: Keywords, line: 319}
  facts: {hash: h2c500a06e, names: [Mass Effect]}
- id: healing
  name: Healing
  source: {document: rules, section: '7.1', heading: Keywords, line: 320}
  facts: {hash: h1090077aa, names: [Diseased]}
- id: multiple
  name: Multiple (Limit)
  aliases: [Multiple]
  source: {document: rules, section: '7.1', heading: Keywords, line: 321}
  facts: {hash: h8321ddfbd, numbers: [2], names: [Resilience]}
