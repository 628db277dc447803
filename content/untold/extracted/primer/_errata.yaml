# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
errata:
- printed: in parenthesis
  corrected: in parentheses
  reason: Singular for plural.
  source:
    document: primer
    heading: Power Types Table
    line: 41
  entries: ['power-type:condition-power', 'power-type:draining-power']
