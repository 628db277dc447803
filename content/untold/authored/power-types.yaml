# yaml-language-server: $schema=../../../schemas/untold/power-type.entries.schema.json
kind: power-type
entries:
  - id: aegis-power
    written_from: heb3734d15
    text: |
      Raises [[VIT]] by the bonus on the card, most often for your own character. A card without a VIT bonus has its own
      instructions.
    search_terms: [armor, protection, reduce damage, defensive card, shield, soak bonus]

  - id: damaging-power
    written_from: hd88b2aa26
    text: |
      The target loses [[UP]] from their total, equal to the card's [[MAG]] minus their own [[VIT]].
    search_terms: [deal damage, how is damage calculated, hurt a target, attack card, weapon, lose health]

  - id: healing-power
    written_from: h853d64497
    text: |
      The target at once regains [[UP]] equal to the card's [[MAG]]. Any one such card can be used on a single character
      only once a day.
    search_terms: [heal, restore health, regain points, first aid, recover, medic, once per day]

  - id: augmenting-power
    written_from: haa3cd3cd8
    text: |
      Raises figures such as [[ATK]], [[DEF]] or an ABS by the bonuses on the card, most often for your own character. A
      card without a bonus has its own instructions.
    search_terms: [buff, stat bonus, enhance, raise stats, boost an ability]

  - id: dominion-power
    written_from: hc279b6d9e
    text: |
      This type has no standard effect. The card's own text is the whole rule.
    search_terms: [control the environment, unique effect, special card, battlefield control, fog]

  - id: transition-power
    written_from: he3c08a526
    text: |
      This type has no standard effect. The card's own text is the whole rule.
    search_terms: [transform, shapeshift, polymorph, change form, petrify, unique effect]

  - id: condition-power
    written_from: h4490bf1ea
    text: |
      The card names a condition in parentheses. The target has that condition from the moment that its Bane card is
      played on them.
    search_terms: [status effect, debuff, inflict a bane, trap a target, net, affliction]

  - id: draining-power
    written_from: h5056a6934
    text: |
      The card's parentheses name what is drained, such as a Power, an ABS or a bonus, and then a period of time.

      - The target loses as much of it as the card's [[MAG]].
      - They regain 1 each time that period passes.
    search_terms: [reduce a stat, sap, ability damage, temporary stat loss, siphon, leech]
