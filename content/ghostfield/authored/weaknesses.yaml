# yaml-language-server: $schema=../../../schemas/ghostfield/weakness.entries.schema.json
kind: weakness
entries:
  - id: cowardly
    written_from: h339480017
    text: |
      When the [[Eidolon]] takes a [[term:wound-circles|Wound]], it loses its [[term:strike-pool|Strike dice]] and must
      spend its next turn [[Catching Your Breath]]. For that turn it is in hiding:

      - It cannot be attacked, and cannot use [[Awesome Tokens]].
      - [[Power]]s that need it to be present, such as [[Auto Guard]], do not work.
    search_terms: [summon hides when hurt, runs away, flees, timid, scared pet, loses strike dice when wounded]

  - id: crazy
    written_from: h332743170
    text: |
      Each turn, roll 1 die to see what the [[Eidolon]] does:

      - **1 to 3:** a [[Maneuver]].
      - **4:** a [[Strike]].
      - **5:** a [[Power]] that its summoner picks.
      - **6:** whatever its summoner picks.

      If it cannot do that, as with a Strike from an empty [[Strike Pool]], its action is [[Catching Your Breath]].
    search_terms: [random action, uncontrollable summon, unpredictable, insane, roll for behavior, chaotic]

  - id: darkbound
    written_from: hacf40bd91
    text: |
      Except in [[Darkness]], the [[Eidolon]] discards 1 die before each roll that it makes. This does not give it
      [[power:eidolon-darksight]].
    search_terms: [weak in light, needs darkness, nocturnal, daylight penalty, creature of the night]

  - id: overwhelmable
    written_from: h322b852fb
    text: |
      [[Strike]]s against the [[Eidolon]] gain 2 [[ruling:bonus-dice|Bonus dice]] if made by a [[Squad]], or 3 if made
      by a [[Swarm]].
    search_terms: [weak against groups, outnumbered, mobbed, vulnerable to swarms, ganged up on]

  - id: restless
    written_from: h6779f9883
    text: |
      The [[Eidolon]] must vary what it does: no type of action ([[Maneuver]], [[Strike]], [[Achievement]] or
      [[action:power|Power]]) can be used on 2 consecutive turns.

      Only for an Eidolon of level 0 or 1.
    search_terms: [cannot repeat an action, must vary actions, same action twice, fidgety, impatient]

  - id: vulnerable-to-electricity
    written_from: hfed38597f
    text: |
      Electricity attacks and effects gain 3 [[ruling:bonus-dice|Bonus dice]] against the [[Eidolon]].
    search_terms: [weak to lightning, shock weakness, extra electric damage, thunder weakness]

  - id: vulnerable-to-fire
    written_from: h244805e64
    text: |
      Fire attacks and effects gain 3 [[ruling:bonus-dice|Bonus dice]] against the [[Eidolon]].
    search_terms: [weak to fire, flammable, extra burn damage, heat weakness, flame weakness]

  - id: vulnerable-to-frost
    written_from: h9b15539ca
    text: |
      Frost attacks and effects gain 3 [[ruling:bonus-dice|Bonus dice]] against the [[Eidolon]].
    search_terms: [weak to ice, cold weakness, extra ice damage, freezes easily]

  - id: weak-spot
    written_from: hdd77690e5
    text: |
      A foe may spend 1 [[term:awesome-tokens|Awesome Token]] to aim for the [[Eidolon]]'s weak spot. That [[Strike]]
      gains 5 [[ruling:bonus-dice|Bonus dice]].

      Only for an Eidolon of level 2 or higher.
    search_terms: [achilles heel, critical hit, called shot, chink in the armor, vulnerable point]
