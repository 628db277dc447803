# yaml-language-server: $schema=../../../schemas/ghostfield/advancement.entries.schema.json
kind: advancement
entries:
  - id: advancing-passion
    written_from: hfc7d93a99
    text: |
      A new [[term:passion]] is a deep change in who the character is, and usually comes with a crucial decision.

      The suggestion is to allow one change a session: in a [[term:scene|Character Scene]], or as a turn starts or ends
      in a [[Conflict]].
    search_terms: [change my passion, switch motivation, new passion, personality shift, change of heart]

  - id: advancing-trait
    written_from: h5a58c752d
    text: |
      [[term:trait]]s matter little to the mechanics: they show what a player wants to act out. The GM can allow a
      change at any time. Changes are best kept rare, so that the other players stay interested in them.

      With [[Trait Bonuses]] in play, changing a Trait turns stars into checks.
    search_terms: [change a trait, swap traits, new trait, rewrite personality, replace a quirk]

  - id: advancing-skills
    written_from: h47d1ae8ff
    text: |
      Higher [[Skill]] ratings feed straight into [[Maneuver]]s, and can badly unbalance the game.

      - It is best not to raise them, or only to let the lower ones catch up with the higher.
      - The GM may still let a player trade a Skill for a new one of equal rating.
    search_terms: [improve a skill, raise skill rating, swap a skill, retrain, level up skills]

  - id: advancing-powers
    written_from: h92d7456c5
    text: |
      New [[Power]]s are the recommended way for player characters to grow.

      - The GM is strongly advised to keep any player character from getting 2 or more Powers ahead of another.
      - Once a session, the GM may let players give up a Power, and says when they take its replacement.
    search_terms: [level up, gain new powers, experience, xp, respec, character growth, replace a power]

  - id: seed-based
    written_from: h1454f9740
    text: |
      When a [[Story Seed]] is resolved, the characters tied to it should each gain 1 [[Power]]. Whoever made the seed
      should get to say when that is.

      - A [[Character Story Seed]] rewards the character whose seed it is.
      - A [[Group Story Seed]] or [[Setting Story Seed]] rewards every character involved.
    search_terms: [milestone advancement, story reward, finish a quest, level up by story, complete a plot]

  - id: teacher-based
    written_from: hb2f49ff18
    text: |
      A character who finds the right teacher may train to gain 1 or more [[Power]]s. This is bound up with the story,
      so the GM has more control.
    search_terms: [mentor, training, learn from a master, study a new power, trainer]

  - id: adversity-based
    written_from: hb6934ec32
    text: |
      Beating particular foes may earn the players new [[Power]]s. The GM decides the details, such as which foes, which
      Powers and how often.
    search_terms: [reward for beating a boss, learn from enemies, loot powers, level up by fighting, combat rewards]
