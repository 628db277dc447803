# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
kind: token
entries:
- id: star
  written_from: ha6aac7f06
  name: Stern
- id: first-moth
  written_from: hc56ffe504
  name: Erste Motte
