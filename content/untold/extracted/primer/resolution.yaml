# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
kind: resolution
entries:
- id: standard-attack-roll
  name: Standard Attack Roll (SA)
  aliases: [Standard Attack Roll]
  roll: d20 + ATK
  against: d20 + DEF
  source: {document: primer, heading: Resolution Types Table, line: 29}
  facts: {hash: h86656e9f3, numbers: [20], names: [ATK, DEF]}
- id: limited-defense-roll
  name: Limited Defense Roll (LD)
  aliases: [Limited Defense Roll]
  roll: d20 + ATK
  against: d20 + PRO
  source: {document: primer, heading: Resolution Types Table, line: 30}
  facts: {hash: h8450e2071, numbers: [20], names: [ATK]}
- id: abs-challenge
  name: ABS Challenge
  roll: d20 + ABS bonus
  against: 10 + MAG of Power Card
  source: {document: primer, heading: Resolution Types Table, line: 31}
  facts: {hash: hec26d8e18, numbers: [10, 20], names: [MAG, STR]}
- id: abs-contests
  name: ABS Contests
  roll: d20 + ABS bonus
  against: d20 + ABS bonus
  source: {document: primer, heading: Resolution Types Table, line: 32}
  facts: {hash: h0fc0d9c9a, numbers: [20]}
- id: abs-checks
  name: ABS Checks
  roll: d20 + ABS bonus
  source: {document: primer, heading: Resolution Types Table, line: 33}
  facts: {hash: h2af6e289a, numbers: [20]}
