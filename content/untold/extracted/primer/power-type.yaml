# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
kind: power-type
entries:
- id: aegis-power
  name: Aegis Power
  format: Aegis Power
  example: Leather Armor
  source: {document: primer, heading: Power Types Table, line: 39}
  facts: {hash: heb3734d15, names: [VIT]}
- id: damaging-power
  name: Damaging Power
  format: Damaging Power
  example: Claw Shears
  source: {document: primer, heading: Power Types Table, line: 39}
  facts: {hash: hd88b2aa26, names: [MAG, UP, VIT]}
- id: healing-power
  name: Healing Power
  format: Healing Power
  example: Field Medic Pack
  source: {document: primer, heading: Power Types Table, line: 39}
  facts: {hash: h853d64497, names: [MAG, UP]}
- id: augmenting-power
  name: Augmenting Power
  format: Augmenting Power
  example: Adrenalin Push
  source: {document: primer, heading: Power Types Table, line: 40}
  facts: {hash: haa3cd3cd8, names: [ATK, DEF]}
- id: dominion-power
  name: Dominion Power
  format: Dominion Power
  example: Fog Bank
  source: {document: primer, heading: Power Types Table, line: 40}
  facts: {hash: hc279b6d9e}
- id: transition-power
  name: Transition Power
  format: Transition Power
  example: Flesh to Stone
  source: {document: primer, heading: Power Types Table, line: 40}
  facts: {hash: he3c08a526}
- id: condition-power
  name: Condition Power
  format: Condition Power (Condition)
  example: SML Net
  source: {document: primer, heading: Power Types Table, line: 41}
  facts: {hash: h4490bf1ea}
- id: draining-power
  name: Draining Power
  format: Draining Power (Attribute drained, period of time)
  example: Claws of Ice
  source: {document: primer, heading: Power Types Table, line: 41}
  facts: {hash: h5056a6934, names: [MAG]}
