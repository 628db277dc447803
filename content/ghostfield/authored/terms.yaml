# yaml-language-server: $schema=../../../schemas/ghostfield/term.entries.schema.json
kind: term
entries:
  - id: story-seed
    written_from: h38a0b3ece
    text: |
      An event, or several, that would seem strange, out of place or ominous in your setting. It may be a
      [[Setting Story Seed]], a [[Group Story Seed]] or a [[Character Story Seed]].
    search_terms: [plot hook, adventure hook, inciting incident, story idea, quest starter]

  - id: setting-story-seed
    written_from: hd739cb893
    text: |
      A [[Story Seed]] that touches everyone in the world, player character or not.
    search_terms: [world plot, campaign premise, global event, world hook, affects everyone]

  - id: group-story-seed
    written_from: h30c0ce800
    text: |
      A [[Story Seed]] that the players make by saying what brings their characters together, or keeps them so.
    search_terms: [party hook, why are we together, party goal, shared motivation, reason to team up]

  - id: character-story-seed
    written_from: h86de7c3a1
    text: |
      A [[Story Seed]] of one character's own: the mission, or the inner trouble, that made them an adventurer.
    search_terms: [personal quest, personal hook, motivation, why i adventure, character arc]

  - id: scene
    written_from: h5d90ddae7
    aliases: [Character Scene]
    text: |
      A stretch of play in which characters deal with one another in one place. It lasts until that exchange is played
      out. See [[chapter:scenes]].
    search_terms: [roleplay, out of combat, downtime, social encounter, conversation, free play]

  - id: conflict
    written_from: hd065409cf
    text: |
      A clash between sides whose aims differ, as when foes block the player characters' path. See
      [[chapter:conflicts]].
    search_terms: [combat, fight, battle, encounter, confrontation]

  - id: goal
    written_from: hb2514c0e3
    text: |
      Something significant that can be accomplished in a [[Conflict]], apart from beating the other side. You attempt
      it with an [[Achievement]]. See [[chapter:goals]].
    search_terms: [objective, side objective, task in a fight, mission, non combat aim]

  - id: skill
    written_from: hf072ae926
    text: |
      Something that a character is especially good at, for use in [[Scene]]s and [[Conflict]]s.
    search_terms: [talent, proficiency, expertise, what am i good at, skill rating, training]

  - id: defense
    written_from: h61f177f8d
    text: |
      How hard a character is to hurt. A [[Strike]] is measured against it.
    search_terms: [armor, armor class, how hard to hit, defence, target number to hit, avoid damage]

  - id: wound-circles
    written_from: h4f6502256
    text: |
      How many Wounds it takes to defeat a character.
    search_terms: [hit points, hp, health, damage track, life total, how much damage can i take, defeated, injuries]

  - id: power
    written_from: h35224b9e7
    text: |
      Something that a character can do far beyond the ordinary, whether or not it is supernatural. See
      [[chapter:powers]].
    search_terms: [special ability, spell, magic, superpower, feat]

  - id: passive-power
    written_from: he00c5fab9
    text: |
      A [[Power]] whose benefit is always on.
    search_terms: [always on, permanent bonus, constant ability, no cost, perk]

  - id: charge-power
    written_from: h9cdf3866e
    text: |
      A [[Power]] that you activate by paying at least 1 [[term:charge-pool|Charge die]].
    search_terms: [activated ability, costs charge dice, active power, spell with a cost]

  - id: soulbound-weapon-power
    written_from: h886b4634d
    text: |
      A [[Power]] that a remarkable weapon or other item lends to its owner. See [[chapter:weapons]].
    search_terms: [magic item ability, weapon ability, artifact power, enchanted weapon]

  - id: summoning-power
    written_from: h59e8a9af7
    text: |
      A [[Power]] for binding [[Eidolon]]s, so that you can call them up and give them orders. See [[chapter:eidolons]].
    search_terms: [summoner ability, conjuration, pet class, bind a creature]

  - id: eidolon
    written_from: hf0b94bd33
    text: |
      A creature that is bound to a summoner, and can cross between this world and its own realm or realms. See
      [[chapter:eidolons]].
    search_terms: [summoned creature, pet, summon, familiar, spirit ally, minion, summoned monster]

  - id: type
    written_from: h82eadc2b5
    text: |
      Whether an entity other than a player character, such as an [[Eidolon]], is one or many: an
      [[term:type-individual]], a [[Squad]] or a [[Swarm]]. The rules run each of them as a single character.
    search_terms: [enemy size, group size, one or many, creature category, number of enemies]

  - id: type-individual
    written_from: h5fe045bc8
    text: |
      The [[Type]] of an entity that is just one character.
    search_terms: [single enemy, lone foe, one creature, solo monster, boss]

  - id: type-squad
    written_from: hf41e0e65d
    text: |
      The [[Type]] of several characters acting as one, such as a few demonic howlers hunting together.
    search_terms: [small group, pack, gang, band of enemies, unit]

  - id: type-swarm
    written_from: h7e598efcb
    text: |
      The [[Type]] of a great mass of like creatures acting as one, such as vengeful spirits a hundred strong.
    search_terms: [horde, mob, crowd, large group, army, masses of enemies]

  - id: dice-pool
    written_from: h8dec4a5a7
    text: |
      A store of 6-sided dice with its own job in a [[Conflict]]. There is an [[Action Pool]], a [[Strike Pool]] and a
      [[Charge Pool]].
    search_terms: [pools, resources, which dice do i use, d6, three pools]

  - id: action-pool
    written_from: hb5a7475e1
    text: |
      Your store of Action dice. You roll them in [[Maneuver]]s to turn them into [[term:strike-pool|Strike dice]] and
      [[term:charge-pool|Charge dice]].
    search_terms: [action dice, energy, fuel for maneuvers, stamina dice, effort]

  - id: strike-pool
    written_from: hc23546230
    text: |
      Your store of Strike dice. You spend them on [[Strike]]s, to wound foes, and on [[Achievement]]s, to achieve
      [[Goal]]s.
    search_terms: [strike dice, attack dice, damage dice, saved up dice, dice for goals]

  - id: charge-pool
    written_from: h8cc8b5e18
    text: |
      Your store of Charge dice. You spend them to activate [[Power]]s.
    search_terms: [charge dice, mana, magic points, power points, fuel for powers, mp]

  - id: concept
    written_from: hcefda46a3
    text: |
      Your character summed up in a few words, such as "Vengeful Ninja" or "Spirit Warrior".
    search_terms: [class, archetype, character idea, role, who am i]

  - id: mark-of-power
    written_from: he95022e91
    text: |
      A physical feature that sets your character apart from ordinary people. It may be subtle, exotic or showy.
    search_terms: [distinctive feature, appearance, physical sign, unusual look, tattoo or scar]

  - id: passion
    written_from: hc4c195310
    text: |
      The deep emotion that colors all that your character does. Each of the
      [[chapter:passions-and-skills#passions|suggested Passions]] earns or saves [[term:charge-pool|Charge dice]] in its
      own way.
    search_terms: [emotion, drive, motivation, feeling, what drives my character]

  - id: trait
    written_from: h39ebf99d2
    text: |
      Something true of your character, such as a quality, flaw, interest, ability, aim or relationship. It may stand
      alone or involve other characters.

      You can mark one as a [[chapter:scenes#ending-a-scene|Scene benefit]], and unmark it for a reroll in a
      [[Maneuver]], [[Strike]] or [[Achievement]].
    search_terms: [personality, quirk, flaw, reroll, how do i reroll, mark a trait, relationship]

  - id: background
    written_from: hcb9653bc9
    text: |
      The parts of your character's past that will not change the story. Those that might are [[Link]]s.
    search_terms: [backstory, history, origin, past, upbringing]

  - id: link
    written_from: h2f850f8c3
    text: |
      A part of your character's past that may come back and change the story.
    search_terms: [backstory hook, connection, ties to the past, contact, past comes back]

  - id: initiative
    written_from: hc20fde6ac
    text: |
      The GM picks which side, players or foes, goes first in each round. That choice holds for the whole [[Conflict]].

      Each time a side is up, its order is chosen: by the players for their characters, and by the GM for the foes.
    search_terms: [who goes first, turn order, order of play, who acts next, sequence of turns]

  - id: awesome-tokens
    written_from: had96d9cb0
    aliases: [AT, Awesome Token]
    text: |
      You earn these in a [[Maneuver]]. Spend them at any time, for yourself or an ally. Players may pool them.

      - **1 token:** take 1 extra action, other than a Maneuver, in your turn or between other turns.
      - **2 tokens:** take the [[term:wound-circles|Wounds]] that an ally is about to take. Your [[Defense]] does not
        apply.
      - **3 tokens:** aim your [[Strike]] at 2 targets. Make one roll, and use its successes against each.

      The GM alone may spend **1 token** in a Maneuver to disarm a player of any number of [[Soulbound Weapon]]s. Then:

      - That player rolls 2 dice for each weapon effect slot, plus 2 for each weapon lost after the first.
      - Each 3, 4 or 5 gives them a [[term:strike-pool|Strike die]], and each 6 a [[term:charge-pool|Charge die]].
      - Getting each weapon back is a [[Goal]] of difficulty 8, which the player and their allies may attempt.

      Leftover tokens buy [[chapter:conflicts#ending-a-conflict|benefits]] when the [[Conflict]] ends.
    search_terms:
      [extra action, hero points, bennies, take a hit for an ally, attack two targets, disarm, interrupt,
       act out of turn, reward for description, inspiration]

  - id: lines
    written_from: h605058a62
    text: |
      Subjects that go too far for your table, and so never appear in the game. Compare [[Veils]].
    search_terms: [safety tools, banned topics, hard limits, off limits content, boundaries, session zero]

  - id: veils
    written_from: h9f71fff5e
    text: |
      Events that may be part of the story, but happen out of view and are not played out. Compare [[Lines]].
    search_terms: [safety tools, fade to black, off screen, soft limits, sensitive content, session zero]
