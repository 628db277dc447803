# yaml-language-server: $schema=../../schemas/recipe.schema.json
source: primer
wording: facts
mentions:
  kinds: [notation]

headings: ['.+ Table:']

chapters:
  reading-a-card: Reading a card
  resolving-a-card: Resolving a card

sections:
  - heading: Card Translation Table
    chapter: reading-a-card
    entries:
      - layout: columns
        kind: notation
        columns: [Playtest Cards Notation, Appears on]
        tags:
          - match: '^Appears on: All cards$'
          - match: '^Appears on: (?P<types>.+)'
            set: {appears_on: '{types}'}
          - match: '^Playtest Cards Notation: (?P<short>[A-Z]{1,3})$'
            set: {form: abbreviation, playtest: '{short}'}
          - match: '^Playtest Cards Notation: (?P<icons>[α-ω](?:, [α-ω])*)$'
            set: {form: icons, playtest: '{icons}'}
          - match: '^Playtest Cards Notation: (?P<values>\w+(?:, \w+)+)$'
            set: {form: values, playtest: '{values}'}
          - match: '^Playtest Cards Notation: Bold \w+ below .*right of (?P<anchor>\w+)$'
            set: {form: position, position: below-right, anchor: '{anchor}', bold: true}
          - match: '^Playtest Cards Notation: \w+ above the (?P<anchor>\w+) block(?: \((?P<holds>.+)\))?$'
            set: {form: position, position: above, anchor: '{anchor}', holds: '{holds}'}
          - match: '^Playtest Cards Notation: \w+ (?:beneath|below) the (?P<anchor>\w+) block$'
            set: {form: position, position: below, anchor: '{anchor}'}
          - match: '^Playtest Cards Notation: \w+ \(of card\)$'
            set: {form: same}

  - heading: Resolution Types Table
    chapter: resolving-a-card
    entries:
      - layout: columns
        kind: resolution
        columns: [Resolution Mechanic]
        tags:
          - match: '^Resolution Mechanic: (?P<roll>.+?)(?: vs\.? (?P<against>.+))?$'
            set: {roll: '{roll}', against: '{against}'}

  - heading: Power Types Table
    chapter: resolving-a-card
    entries:
      - layout: cells
        kind: power-type
        title_case: true
        text:
          - {match: 'Format: (?P<format>.+?)(?: Example:|$)', set: {format: '{format}'}}
          - {match: 'Example: ["“](?P<card>[^"”]+)', set: {example: '{card}'}}

errata:
  - {section: Power Types Table, find: in parenthesis, replace: in parentheses, reason: Singular for plural.}
