# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
kind: goal-difficulty
entries:
- id: easy
  name: Easy
  difficulty: 6
  source: {document: rules, section: '8.5', heading: Creating Goals, line: 806}
  facts: {hash: hd1914caf5, names: [electricity, fire, frost]}
- id: tricky
  name: Tricky
  difficulty: 8
  source: {document: rules, section: '8.5', heading: Creating Goals, line: 807}
  facts: {hash: hffe132b18, numbers: [2, 6], names: [electricity, fire, frost]}
- id: tough
  name: Tough
  difficulty: 10
  source: {document: rules, section: '8.5', heading: Creating Goals, line: 808}
  facts: {hash: hd544aef22, numbers: [6, 8]}
- id: heroic
  name: Heroic
  difficulty: 12
  source: {document: rules, section: '8.5', heading: Creating Goals, line: 809}
  facts: {hash: hdf76e719d, numbers: [2, 10]}
