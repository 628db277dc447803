# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
kind: cargo
entries:
- id: rope
  name: Rope
  weight: 2
  quantity: 3
  text: Ties things.
  source: {document: cargo.csv, line: 2}
- id: tar
  name: Tar
  weight: 1.5
  quantity: 1
  text: Sticks.
  source: {document: cargo.csv, line: 3}
