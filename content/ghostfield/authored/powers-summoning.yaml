# yaml-language-server: $schema=../../../schemas/ghostfield/power.entries.schema.json
kind: power
entries:
  - id: open-bond
    written_from: h4e0a8f389
    text: |
      Bond with 1 level 0 [[Eidolon]], and write its name into this copy of the [[Power]].

      - Pick a common Eidolon, or [[chapter:eidolons#creating-an-eidolon|make your own]] if the GM approves.
      - You normally pick it when you create your character, but may do so as a
        [[chapter:scenes#ending-a-scene|Scene benefit]] instead.
      - Rarely, you may break the bond and pick another. The story should make you pay for that.
    search_terms: [get an eidolon, bind a creature, pact, gain a pet, become a summoner, change my eidolon]

  - id: summoning
    written_from: h0c64e25c1
    text: |
      Use your action to call 1 [[Eidolon]] that you have an [[Open Bond]] with. It appears in the [[Conflict]] at once,
      normally with its [[Action Pool]] full and its [[Strike Pool]] and [[Charge Pool]] empty.

      - You can have only 1 Eidolon out at a time. A [[Squad]] or a [[Swarm]] counts as 1.
      - If you dismiss it, you may summon it again in that Conflict, just as it was when it left.
      - If it is defeated, it vanishes, and you cannot summon it until it has healed at least 1
        [[term:wound-circles|Wound]].
    search_terms: [call my eidolon, conjure a creature, bring out my pet, how do i summon, resummon, summon cost]

  - id: empower-eidolon
    written_from: h176e21861
    text: |
      Each time you take this [[Power]], you can bond with [[Eidolon]]s 1 level higher. Without it, you can bond only
      with those of level 0.

      - An Eidolon below your highest level gets 1 extra Power for each level that it falls short. With Empower
        Eidolon 2, a level 0 Eidolon gets 2 extra Powers.
      - Choose them when you take this Power or make a new bond. You cannot change them later.
    search_terms: [stronger summon, higher level eidolon, level up my pet, upgrade a summon, more eidolon powers]

  - id: battlefield-summoning
    written_from: h414e169bc
    text: |
      Each [[Eidolon]], on its first summoning in a [[Conflict]], arrives with [[term:strike-pool|Strike dice]] equal to
      its level.
    search_terms: [summon arrives with strike dice, pet ready to attack, starting attack dice, armed on arrival]

  - id: charged-summoning
    written_from: hf4979a889
    text: |
      Each [[Eidolon]], on its first summoning in a [[Conflict]], arrives with [[term:charge-pool|Charge dice]] equal to
      its level.
    search_terms: [summon arrives with charge dice, pet ready to use powers, starting mana for a summon, precharged]

  - id: warfare-summoning
    written_from: h91c7030c1
    text: |
      An [[Eidolon]] may take 1 action in the turn that you summon it. If it makes a [[Strike]], that Strike gains 2
      [[ruling:bonus-dice|Bonus dice]].
    search_terms: [summon acts immediately, attack on arrival, no summoning sickness, summon and attack in one turn]

  - id: natural-summoner
    written_from: h9608d7c1e
    text: |
      [[Summoning]] an [[Eidolon]] of level 3 or higher costs you just 3 [[term:charge-pool|Charge dice]].
    search_terms: [cheaper summoning, reduce summon cost, summon discount, high level eidolon for less]

  - id: companion
    written_from: h3da354cc6
    text: |
      Pick one of your level 0 [[Eidolon]]s. It stays with you in [[Scene]]s, and is already there when a [[Conflict]]
      starts.

      - If it is defeated or banished, it comes back by itself once it has healed at least 1
        [[term:wound-circles|Wound]].
      - You can pick another only if it is defeated for good or the bond is broken.
    search_terms:
      [permanent pet, familiar, always summoned, eidolon out of combat, start a fight with my summon, sidekick]

  - id: magnificent-companion
    written_from: h9eb274b95
    text: |
      Your [[Companion]] may be a level 1 [[Eidolon]] if you have [[Empower Eidolon]] 1, or level 2 if you have Empower
      Eidolon 2.
    search_terms: [stronger permanent pet, higher level companion, upgrade my familiar, better sidekick]

  - id: unbreakable-bond
    written_from: h7c1ea0110
    text: |
      No [[Power]] or [[Soulbound Weapon]] effect can banish your [[Companion]].
    search_terms: [cannot be banished, protect my companion, banish immunity, keep my pet, prevent exile]
