# yaml-language-server: $schema=../../../schemas/ghostfield/power.entries.schema.json
kind: power
entries:
  - id: blaze
    written_from: hc271d6d04
    text: |
      This [[Strike]] counts as fire. It gains 4 [[ruling:bonus-dice|Bonus dice]] against an [[term:type-individual]], 3
      against a [[Squad]] or 2 against a [[Swarm]].
    search_terms: [fire attack on one enemy, burn, flame strike, fire bolt, single target fire]

  - id: firestorm
    written_from: h60f91f160
    text: |
      This [[Strike]] counts as fire. It gains 2 [[ruling:bonus-dice|Bonus dice]] against an [[term:type-individual]], 3
      against a [[Squad]] or 4 against a [[Swarm]].
    search_terms: [fire attack on a swarm, fireball, area fire, burn a horde, flame aoe]

  - id: frost-spikes
    written_from: h1e26bc017
    text: |
      This [[Strike]] counts as frost. It gains 4 [[ruling:bonus-dice|Bonus dice]] against an [[term:type-individual]],
      3 against a [[Squad]] or 2 against a [[Swarm]].
    search_terms: [ice attack on one enemy, icicle, cold strike, freeze, single target ice]

  - id: leap-attack
    written_from: hfcecc1523
    text: |
      This [[Strike]] gains 2 [[ruling:bonus-dice|Bonus dice]] against an [[term:type-individual]], or 1 against a
      [[Squad]] or a [[Swarm]].
    search_terms: [jump attack, pounce, lunge, cheap bonus against one enemy, dive strike]

  - id: vampiric-strike
    written_from: h98b89ce04
    text: |
      If this [[Strike]] deals at least 1 [[term:wound-circles|Wound]], you heal 1 Wound.
    search_terms: [lifesteal attack, heal when i hit, heal on damage, drink blood, vampire bite, self heal]

  - id: zap
    written_from: he10a4f7e6
    text: |
      This [[Strike]] counts as electricity. It gains 4 [[ruling:bonus-dice|Bonus dice]] against an
      [[term:type-individual]], 3 against a [[Squad]] or 2 against a [[Swarm]].
    search_terms: [lightning attack on one enemy, shock, electric bolt, thunderbolt, single target lightning]

  - id: chain-lightning
    written_from: h2635396a8
    text: |
      This [[Strike]] counts as electricity. It gains 2 [[ruling:bonus-dice|Bonus dice]] against an
      [[term:type-individual]], 3 against a [[Squad]] or 4 against a [[Swarm]].
    search_terms: [lightning attack on a swarm, area shock, electrocute a horde, thunderstorm, electric aoe]

  - id: force-attack
    written_from: hd328da664
    text: |
      This [[Strike]] gains 5 [[ruling:bonus-dice|Bonus dice]] against an [[term:type-individual]], a [[Squad]] or a
      [[Swarm]] alike.
    search_terms:
      [biggest attack bonus, heavy hit, non elemental damage, smash, most bonus dice, big damage on anything]

  - id: ice-hurricane
    written_from: h43bfdfda5
    text: |
      This [[Strike]] counts as frost. It gains 2 [[ruling:bonus-dice|Bonus dice]] against an [[term:type-individual]],
      3 against a [[Squad]] or 4 against a [[Swarm]].
    search_terms: [ice attack on a swarm, blizzard, area cold, freeze a horde, snowstorm, frost aoe]

  - id: shadow-strike
    written_from: h5f4af07a9
    text: |
      This [[Strike]] gains 3 [[ruling:bonus-dice|Bonus dice]] against a foe who is suffering from [[Blinded]] or
      [[Darkness]].
    search_terms: [sneak attack, backstab, attack in the dark, bonus against blind enemies, assassinate]

  - id: whirlwind-attack
    written_from: h44607c370
    text: |
      This [[Strike]] gains 2 [[ruling:bonus-dice|Bonus dice]] against a [[Squad]], or 1 against an
      [[term:type-individual]] or a [[Swarm]].
    search_terms: [spin attack, cleave, sweep, cheap bonus against a squad, hit a small group]
