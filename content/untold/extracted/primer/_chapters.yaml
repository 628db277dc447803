# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
chapters:
- id: reading-a-card
  title: Reading a card
  facts:
    hash: ha8ac6e696
  sources:
  - document: primer
    heading: Card Translation Table
    line: 3
- id: resolving-a-card
  title: Resolving a card
  facts:
    hash: h5c3d1fcef
  sources:
  - document: primer
    heading: Resolution Types Table
    line: 25
  - document: primer
    heading: Power Types Table
    line: 35
