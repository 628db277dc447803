# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
errata:
- printed: lenghts
  corrected: lengths
  reason: Misspelling.
  source:
    document: book
    heading: Weather
    line: 5
  entries: ['weather:fog']
