# yaml-language-server: $schema=../../../schemas/ghostfield/optional-rule.entries.schema.json
kind: optional-rule
entries:
  - id: optional-simplified-pass-fail-skill-checks
    written_from: h1b4635385
    text: |
      A [[chapter:scenes#skill-checks|Skill check]] either works or fails, with no side effects. It works if at least 2
      dice reach the Difficulty Number.

      Your chance is the second figure in each cell of the [[chapter:scenes#the-odds|table of odds]].
    search_terms: [simple skill check, no side effects, binary success, quick check, no complications]

  - id: optional-trait-bonuses
    written_from: h182073876
    text: |
      Makes [[term:trait]]s count for more, both in the rules and in role-play.

      When you mark a Trait as a [[chapter:scenes#ending-a-scene|Scene benefit]], give it a **star** if you played it in
      that [[Scene]], and the usual **check** if you did not.

      When you unmark a Trait in a [[Conflict]] to reroll every 1 and 2, the reroll gains:

      - 1 extra die if you describe or act out how the Trait helps;
      - 1 extra die if the Trait had a star. You can get both.
    search_terms: [starred trait, extra reroll die, reward roleplay, star or check, better rerolls]

  - id: optional-threat-die
    written_from: h7263ea7d6
    text: |
      The GM sets out a die that shows how many [[Scene]]s remain before a major event. The player characters may or may
      not know what is coming.

      - Turn it down by 1 after each Scene or [[Conflict]]. If it already shows 1, the event happens.
      - [[Goal]]s may be set in a Conflict to put off the threat or end it. Players may propose them.
      - Players may act in a Scene to put it off, but then get no [[chapter:scenes#ending-a-scene|Scene benefits]].
    search_terms: [doom clock, scene timer, looming event, time pressure, ticking clock, deadline]

  - id: optional-refresh
    written_from: hf21ea7e0a
    text: |
      When the player characters get a long rest, the GM may replace the usual
      [[chapter:scenes#ending-a-scene|Scene benefits]]: they heal every [[term:wound-circles|Wound]], and unmark every
      [[term:trait]].
    search_terms: [long rest, heal all wounds, full heal, sleep, camp, extended rest]

  - id: optional-flashbacks
    written_from: h0a5e448c2
    text: |
      In a [[Conflict]], a player character may use their action for a flashback. Play it at once as a
      [[term:scene|Character Scene]], which should show something from the past that bears on the Conflict.

      - It needs at least 1 other player character, who spends no action. NPCs may appear too.
      - With 3 or more player characters, every 2 extra ones cost 1 more player their action.
      - Afterward, each player character in it may mark 1 [[term:trait]], and the Conflict resumes.
    search_terms: [memory scene, mark a trait in combat, past events, remember, cutaway, recall]

  - id: optional-countdown-die
    written_from: h0d341249a
    text: |
      In a [[Conflict]], the GM sets out a die that shows how many rounds remain before an event, such as a huge attack
      that a foe is building up to. The player characters may or may not know what is coming.

      - Turn it down by 1 after each round. If it already shows 1, the event happens.
      - The GM may offer [[Goal]]s that put off the event or stop it. Players may propose them.
    search_terms: [round timer, combat clock, ticking bomb, enemy charging up, time limit in a fight]
