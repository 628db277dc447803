# yaml-language-server: $schema=../../../schemas/ghostfield/power.entries.schema.json
kind: power
entries:
  - id: achievement-boost
    activation: passive
    written_from: h848d02d15
    text: |
      Your limit on the [[term:strike-pool|Strike dice]] spent in an [[Achievement]] is 2 higher. In a
      [[Combined Achievement]], this works only if you lead.
    search_terms: [more dice on goals, raise achievement limit, spend more strike dice on objectives, better at goals]

  - id: charge-boost
    activation: passive
    written_from: h1e3eb2a48
    text: |
      Your [[Charge Pool]] has room for 2 more dice.
    search_terms: [bigger charge pool, more mana, max charge, store more charge dice, charge capacity]

  - id: gate-sense
    activation: passive
    written_from: h122a9c98b
    text: |
      Use up a [[Scene]] to sense whether a gate to [[ruling:beyond|Beyond]] is about to appear. You may go through it
      as the Scene ends.

      - If you go through, you get no [[chapter:scenes#ending-a-scene|Scene benefits]]. Allies still get theirs, even if
        they follow you.
      - This works only inside the Ghostfield itself.
    search_terms: [detect portals, find a gate, sense a rift, predict a portal, way to beyond]

  - id: maneuver-boost
    activation: passive
    written_from: h55890a531
    text: |
      Your limit on the [[term:strike-pool|Strike dice]] and [[term:charge-pool|Charge dice]] earned in a [[Maneuver]]
      is 1 higher. This does not apply to a [[Combined Maneuver]].
    search_terms: [keep more successes, raise maneuver limit, earn more dice, more than five dice, maneuver cap]

  - id: resistance-to-electricity
    activation: passive
    written_from: h2c936ba71
    text: |
      You have +3 [[Defense]] against electricity attacks and effects.
    search_terms: [resist lightning, shock protection, electric defense, insulated, reduce thunder damage]

  - id: resistance-to-frost
    activation: passive
    written_from: hf3a696a1c
    text: |
      You have +3 [[Defense]] against frost attacks and effects.
    search_terms: [resist cold, ice protection, cold defense, freeze proof, reduce ice damage]

  - id: squad-tactics
    activation: passive
    written_from: h83005d516
    text: |
      When you lead or help in a [[Combined Maneuver]] or [[Combined Achievement]], the leader gains 1
      [[ruling:bonus-dice|Bonus die]]. Each participant with this [[Power]] adds their own.
    search_terms: [teamwork bonus, better helper, extra die when cooperating, assist bonus, combined roll bonus]

  - id: stamina
    activation: passive
    written_from: h5aa3ac0ad
    text: |
      Your [[Action Pool]] has room for 2 more dice.
    search_terms: [bigger action pool, more action dice, max energy, action capacity, last longer]

  - id: strike-boost
    activation: passive
    written_from: h2052b50f2
    text: |
      Your limit on the [[term:strike-pool|Strike dice]] spent in a [[Strike]] is 2 higher.
    search_terms: [bigger attacks, raise strike limit, spend more strike dice, more than six dice, attack cap]

  - id: toughness
    activation: passive
    written_from: hc95944a34
    text: |
      You have 1 more [[term:wound-circles|Wound Circle]], so it takes 1 more Wound to defeat you.
    search_terms: [more hit points, extra health, extra wound, survive longer, more hp, harder to defeat]

  - id: body-resistance
    activation: passive
    written_from: h58bce51ae
    text: |
      [[Poisoned]] and [[Weakened]] cannot affect you. Nor can any [[Power]] with the [[Body]] keyword.
    search_terms: [immune to poison, immune to weakness, physical immunity, resist body powers, cannot be poisoned]

  - id: darksight
    activation: passive
    written_from: h041aae914
    text: |
      [[Blinded]] and [[Darkness]] cannot affect you.
    search_terms: [see in the dark, darkvision, immune to blindness, cannot be blinded, permanent night vision]

  - id: leadership
    activation: passive
    written_from: h44a18b1d9
    text: |
      When you lead a [[Combined Maneuver]], you may share out the dice earned among the players who took part.

      - The total is still limited to 5, unless another [[Power]] changes that.
      - Anyone who gets 5 or more, you included, earns the usual [[term:awesome-tokens|Awesome Token]].

      When you lead a [[Combined Achievement]], your helpers may also pay [[term:charge-pool|Charge dice]] to use their
      own Powers on the roll.
    search_terms: [share dice with allies, team leader, give dice to helpers, commander, split maneuver results]

  - id: resilience
    activation: passive
    written_from: h847089395
    text: |
      You have +1 [[Defense]].
    search_terms: [more defense, raise defense, harder to hit, armor, permanent defense bonus, tank]

  - id: resistance-to-fire
    activation: passive
    written_from: h843326db0
    text: |
      You have +3 [[Defense]] against fire attacks and effects.
    search_terms: [resist heat, flame protection, fireproof, burn defense, reduce fire damage]

  - id: skipping
    activation: passive
    written_from: h61d6a9c8c
    text: |
      You are practiced at hopping from rock to rock [[ruling:beyond|Beyond]], as nearly every Beyonder is. Maneuvering
      there costs you no extra [[term:action-pool|Action die]].
    search_terms: [move in beyond, hop between rocks, travel beyond, no extra action die, beyonder movement]

  - id: soul-resistance
    activation: passive
    written_from: h2e99a16b8
    text: |
      [[Diseased]] and [[Hexed]] cannot affect you. Nor can any [[Power]] with the [[Soul]] keyword.
    search_terms: [immune to disease, immune to hexes, curse immunity, spiritual protection, resist soul powers]

  - id: tactical-maneuvering
    activation: passive
    written_from: h9d03f9c70
    text: |
      When you lead:

      - a [[Combined Maneuver]], its limit on [[term:strike-pool|Strike dice]] and [[term:charge-pool|Charge dice]]
        earned is 3 higher;
      - a [[Combined Achievement]], its limit on Strike dice spent is 3 higher.
    search_terms: [raise team limit, bigger combined rolls, tactician, lead group actions, more dice from teamwork]
