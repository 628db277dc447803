# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
tables:
- id: tack-odds
  title: Tacking
  rows: [[Skill, '7'], ['0', 58.3%]]
  source:
    document: book
    heading: Odds
    line: 10
