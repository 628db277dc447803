# yaml-language-server: $schema=../../../../schemas/ghostfield/passion.entries.schema.json
kind: passion
entries:
  - id: bloodlust
    effects:
      - {add: 1 * wounds, to: charge_earned}
  - id: doubt
    effects:
      - {set: cost, to: charge_kept, when: failed}
