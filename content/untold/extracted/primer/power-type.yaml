# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
kind: power-type
entries:
- id: aegis-power
  name: Aegis Power
  example: Leather Armor
  format: Aegis Power
  source: {document: primer, heading: Power Types Table, line: 39}
  facts: {hash: heb3734d15, names: [VIT]}
- id: damaging-power
  name: Damaging Power
  example: Claw Shears
  format: Damaging Power
  source: {document: primer, heading: Power Types Table, line: 39}
  facts: {hash: hd88b2aa26, names: [MAG, UP, VIT]}
- id: healing-power
  name: Healing Power
  example: Field Medic Pack
  format: Healing Power
  source: {document: primer, heading: Power Types Table, line: 39}
  facts: {hash: h853d64497, names: [MAG, UP]}
- id: augmenting-power
  name: Augmenting Power
  example: Adrenalin Push
  format: Augmenting Power
  source: {document: primer, heading: Power Types Table, line: 40}
  facts: {hash: haa3cd3cd8, names: [ATK, DEF]}
- id: dominion-power
  name: Dominion Power
  example: Fog Bank
  format: Dominion Power
  source: {document: primer, heading: Power Types Table, line: 40}
  facts: {hash: hc279b6d9e}
- id: transition-power
  name: Transition Power
  example: Flesh to Stone
  format: Transition Power
  source: {document: primer, heading: Power Types Table, line: 40}
  facts: {hash: he3c08a526}
- id: condition-power
  name: Condition Power
  example: SML Net
  format: Condition Power (Condition)
  source: {document: primer, heading: Power Types Table, line: 41}
  facts: {hash: h4490bf1ea}
- id: draining-power
  name: Draining Power
  example: Claws of Ice
  format: Draining Power (Attribute drained, period of time)
  source: {document: primer, heading: Power Types Table, line: 41}
  facts: {hash: h5056a6934, names: [MAG]}
