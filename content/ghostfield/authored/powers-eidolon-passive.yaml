# yaml-language-server: $schema=../../../schemas/ghostfield/power.entries.schema.json
kind: power
entries:
  - id: eidolon-auto-guard
    activation: passive
    written_from: h0f44ace3d
    text: |
      While the [[Eidolon]] is in the [[Conflict]], every [[Strike]] against its summoner comes at the Eidolon instead.
    search_terms: [summon protects me, pet takes hits, bodyguard eidolon, redirect attacks to my summon, pet tank]

  - id: eidolon-charge-boost
    activation: passive
    written_from: hb029b8448
    text: |
      The [[Eidolon]]'s [[Charge Pool]] has room for 1 more die.
    search_terms: [eidolon charge capacity, bigger charge pool for a summon, pet mana, summon stores more charge]

  - id: eidolon-resilience
    activation: passive
    written_from: ha3431a4dd
    text: |
      The [[Eidolon]] has +1 [[Defense]].
    search_terms: [eidolon defense, pet armor, summon harder to hit, raise a summon's defense]

  - id: eidolon-resistance-to-fire
    activation: passive
    written_from: h087b9ee18
    text: |
      The [[Eidolon]] has +1 [[Defense]] against fire attacks and effects.
    search_terms: [eidolon fire defense, fireproof pet, summon resists heat, pet flame protection]

  - id: eidolon-skill-boost
    activation: passive
    written_from: hf06452493
    text: |
      The [[Eidolon]] has +1 to its [[Skill]] rating. Any Skills from [[Skill Set]] are measured from that one, so they
      rise too.
    search_terms: [raise eidolon skill, better pet skill, skill above five, summon rolls more dice]

  - id: eidolon-soul-resistance
    activation: passive
    written_from: hc1157a429
    text: |
      [[Diseased]] and [[Hexed]] cannot affect the [[Eidolon]]. Nor can any [[Power]] with the [[Soul]] keyword.
    search_terms: [eidolon immune to disease, pet curse immunity, summon immune to hexes, summon resists soul powers]

  - id: eidolon-strike-boost
    activation: passive
    written_from: h70b589d9a
    text: |
      The [[Eidolon]]'s limit on the [[term:strike-pool|Strike dice]] spent in a [[Strike]] is 1 higher.
    search_terms: [eidolon strike limit, bigger pet attacks, summon spends more strike dice, summon attack cap]

  - id: eidolon-body-resistance
    activation: passive
    written_from: h40420697e
    text: |
      [[Poisoned]] and [[Weakened]] cannot affect the [[Eidolon]]. Nor can any [[Power]] with the [[Body]] keyword.
    search_terms:
      [eidolon immune to poison, pet physical immunity, summon immune to weakness, summon resists body powers]

  - id: eidolon-darksight
    activation: passive
    written_from: h6b440c6ef
    text: |
      [[Blinded]] and [[Darkness]] cannot affect the [[Eidolon]].
    search_terms: [eidolon sees in the dark, pet darkvision, summon immune to blindness, summon night vision]

  - id: eidolon-resistance-to-electricity
    activation: passive
    written_from: h792bf66ce
    text: |
      The [[Eidolon]] has +1 [[Defense]] against electricity attacks and effects.
    search_terms: [eidolon lightning defense, insulated pet, summon resists shock, pet electric protection]

  - id: eidolon-resistance-to-frost
    activation: passive
    written_from: h76d3f21ae
    text: |
      The [[Eidolon]] has +1 [[Defense]] against frost attacks and effects.
    search_terms: [eidolon cold defense, freeze proof pet, summon resists ice, pet cold protection]

  - id: eidolon-skill-set
    activation: passive
    written_from: h079dfcf02
    text: |
      The [[Eidolon]] gains 2 more [[Skill]]s, rated 1 below and 2 below its first. It marks them to earn dice, like any
      character with 3 Skills.
    search_terms: [more eidolon skills, three skills for a pet, summon marks skills, versatile summon]

  - id: eidolon-stamina
    activation: passive
    written_from: h28f694e6f
    text: |
      The [[Eidolon]]'s [[Action Pool]] has room for 1 more die.
    search_terms: [eidolon action capacity, bigger action pool for a summon, pet energy, more action dice for a pet]

  - id: eidolon-toughness
    activation: passive
    written_from: h19c0916b6
    text: |
      The [[Eidolon]] has 1 more [[term:wound-circles|Wound Circle]], so it takes 1 more Wound to defeat it.
    search_terms: [eidolon health, more pet hit points, extra wound for a summon, summon survives longer]
