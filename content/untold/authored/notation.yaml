# yaml-language-server: $schema=../../../schemas/untold/notation.entries.schema.json
kind: notation
entries:
  - id: name
    appears_on: [abs, bane, minion, path, power, race]
    written_from: h061bd00a2
    text: |
      What the card is called. Every card has a name, written the same way in the primer and on playtest cards.
    search_terms: [card title, what a card is called, heading, card name]

  - id: level
    written_from: hee44d4a12
    aliases: [LV]
    text: |
      A card's level. Playtest cards shorten it to `LV`.
    search_terms: [card level, rank, tier, what does lv mean]

  - id: atk
    written_from: h02db1f8ac
    aliases: [A]
    text: |
      What the attacker adds to the die in a [[Standard Attack Roll]] or a [[Limited Defense Roll]]. Playtest cards
      shorten it to `A`.
    search_terms: [attack, attack bonus, to hit, accuracy]

  - id: def
    written_from: h0bcce9421
    aliases: [D]
    text: |
      What the target adds to the die in a [[Standard Attack Roll]]. Playtest cards shorten it to `D`.
    search_terms: [defense, defence, dodge, avoid being hit]

  - id: vit
    written_from: h3dae4c80a
    aliases: [V]
    text: |
      What a target takes off the [[MAG]] of a [[Damaging Power]] before losing [[UP]]. Playtest cards shorten it to
      `V`.
    search_terms: [vitality, damage reduction, armor value, soak, toughness]

  - id: swap
    appears_on: [abs, bane, minion, path, power, race]
    written_from: hdf8735b26
    text: |
      Every card has one. Playtest cards show it as a single word: Hot, Site, Story or Time.
    search_terms: [hot site story time, swap type, change cards, exchange a card, switch out]

  - id: mag
    written_from: hbbf4fc388
    aliases: [MG]
    text: |
      The figure that says how much a Power card damages, heals or drains, and how hard its [[ABS Challenge]] is.
      Playtest cards shorten it to `MG`.
    search_terms: [magnitude, power strength, damage amount, potency, how much it heals]

  - id: up
    appears_on: [abs, bane, minion, path, power, race]
    written_from: h6684e9eea
    text: |
      Every card has a UP figure. On a playtest card, look under the [[Swap]] and to its right for a number in bold.

      A [[Damaging Power]] takes from a character's total UP, and a [[Healing Power]] adds to it.
    search_terms: [hit points, health, points, bold number, life total, hp]

  - id: str
    written_from: h9ce7d6688
    aliases: [ST]
    text: |
      One of the figures that an ABS card can show. Playtest cards shorten it to `ST`.
    search_terms: [strength, muscle, might, physical power]

  - id: agi
    written_from: hc4cc55ce4
    aliases: [AG]
    text: |
      One of the figures that an ABS card can show. Playtest cards shorten it to `AG`.
    search_terms: [agility, dexterity, nimbleness, reflexes]

  - id: res
    written_from: he283ef7ac
    aliases: [RE]
    text: |
      One of the figures that an ABS card can show. Playtest cards shorten it to `RE`.
    search_terms: [resilience stat, constitution, endurance stat, hardiness]

  - id: sma
    written_from: haf573da3f
    aliases: [SM]
    text: |
      One of the figures that an ABS card can show. Playtest cards shorten it to `SM`.
    search_terms: [smarts, intelligence, intellect, cleverness]

  - id: wis
    written_from: hdb3b80690
    aliases: [WI]
    text: |
      One of the figures that an ABS card can show. Playtest cards shorten it to `WI`.
    search_terms: [wisdom, insight, intuition, common sense]

  - id: pre
    written_from: hc8164e04a
    aliases: [PR]
    text: |
      One of the figures that an ABS card can show. Playtest cards shorten it to `PR`.
    search_terms: [presence, charisma, charm stat, personality]

  - id: boost-icons
    written_from: h66c92f188
    aliases: [α, β, γ]
    text: |
      Icons that an ABS card or a Power card can show. Playtest cards print them as the Greek letters `α`, `β` and `γ`.
    search_terms: [greek letters, alpha, beta, gamma, symbols on a card]

  - id: power-card-attributes
    written_from: h8519613c6
    text: |
      A Power card's action, duration and range. On a playtest card, look for them over the picture.
    search_terms: [action duration range, how long does it last, how far does it reach, above the picture, casting time]

  - id: information
    appears_on: [abs, bane, minion, path, power, race]
    written_from: hf7f82d8c7
    text: |
      The text that every card carries. On a playtest card, look for it under the picture.
    search_terms: [card text, rules text, description, under the picture, flavor text]
