# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
kind: passion
entries:
- id: anger
  name: Anger
  source: {document: rules, section: '5', heading: Passions, line: 268}
  facts: {hash: h49c60834b}
- id: doubt
  name: Doubt
  source: {document: rules, section: '5', heading: Passions, line: 269}
  facts: {hash: hd9d2ddc52}
- id: glory
  name: Glory
  source: {document: rules, section: '5', heading: Passions, line: 270}
  facts: {hash: hd2b73c91b, numbers: [2]}
- id: vengeance
  name: Vengeance
  source: {document: rules, section: '5', heading: Passions, line: 271}
  facts: {hash: h1dad4311b, numbers: [2, 3]}
- id: bloodlust
  name: Bloodlust
  source: {document: rules, section: '5', heading: Passions, line: 273}
  facts: {hash: he2cd5d725}
- id: compassion
  name: Compassion
  source: {document: rules, section: '5', heading: Passions, line: 274}
  facts: {hash: ha6c19a0b2}
- id: fear
  name: Fear
  source: {document: rules, section: '5', heading: Passions, line: 275}
  facts: {hash: hed8d1bb80}
- id: love
  name: Love
  source: {document: rules, section: '5', heading: Passions, line: 276}
  facts: {hash: heac8d07f5}
- id: self-loathing
  name: Self-Loathing
  source: {document: rules, section: '5', heading: Passions, line: 277}
  facts: {hash: hb0db6e885, numbers: [2]}
