# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
chapters:
- id: sailing
  title: Sailing
  facts:
    hash: h632f11445
    names: [dusk]
  sources:
  - document: book
    heading: Weather
    line: 1
  - document: book
    heading: Odds
    line: 8
