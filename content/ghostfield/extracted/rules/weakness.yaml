# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
kind: weakness
entries:
- id: cowardly
  name: Cowardly
  source: {document: rules, section: 7.5.2, heading: Eidolon Weaknesses, line: 679}
  facts: {hash: h339480017, names: [Auto Guard]}
- id: crazy
  name: Crazy
  source: {document: rules, section: 7.5.2, heading: Eidolon Weaknesses, line: 683}
  facts: {hash: h332743170, numbers: [3, 4, 5, 6]}
- id: darkbound
  name: Darkbound
  source: {document: rules, section: 7.5.2, heading: Eidolon Weaknesses, line: 689}
  facts: {hash: hacf40bd91, names: [Darkness, Darksight]}
- id: overwhelmable
  name: Overwhelmable
  source: {document: rules, section: 7.5.2, heading: Eidolon Weaknesses, line: 693}
  facts: {hash: h322b852fb, numbers: [2, 3]}
- id: restless
  name: Restless
  max_level: 1
  source: {document: rules, section: 7.5.2, heading: Eidolon Weaknesses, line: 697}
  facts: {hash: h6779f9883, numbers: [2]}
- id: vulnerable-to-electricity
  name: Vulnerable to Electricity
  source: {document: rules, section: 7.5.2, heading: Eidolon Weaknesses, line: 703}
  facts: {hash: hfed38597f, numbers: [3], names: [electricity]}
- id: vulnerable-to-fire
  name: Vulnerable to Fire
  source: {document: rules, section: 7.5.2, heading: Eidolon Weaknesses, line: 707}
  facts: {hash: h244805e64, numbers: [3], names: [fire]}
- id: vulnerable-to-frost
  name: Vulnerable to Frost
  source: {document: rules, section: 7.5.2, heading: Eidolon Weaknesses, line: 711}
  facts: {hash: h9b15539ca, numbers: [3], names: [frost]}
- id: weak-spot
  name: Weak Spot
  min_level: 2
  source: {document: rules, section: 7.5.2, heading: Eidolon Weaknesses, line: 715}
  facts: {hash: hdd77690e5, numbers: [2, 5]}
