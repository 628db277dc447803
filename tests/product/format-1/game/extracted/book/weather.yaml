# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
kind: weather
entries:
- id: fog
  name: Fog
  source: {document: book, heading: Weather, line: 5}
  facts: {hash: hfb614cfd5, numbers: [2]}
- id: gale
  name: Gale
  source: {document: book, heading: Weather, line: 6}
  facts: {hash: hf22bafad4}
