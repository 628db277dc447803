# yaml-language-server: $schema=../../../schemas/ghostfield/power.entries.schema.json
# Fields that the source does not print, and that a ruling adds.
kind: power
entries:
  # The ruling adversity-keywords.
  - id: inferno
    keywords: [elemental]
    element: fire

  # The ruling implied-prerequisites.
  - id: magnificent-companion
    requires: [open-bond, summoning, companion, empower-eidolon]
