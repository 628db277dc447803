# yaml-language-server: $schema=../../../schemas/ghostfield/stat-block.entries.schema.json
kind: stat-block
entries:
  - id: average-opponent
    written_from: h4bc4016b5
    text: |
      A ready-made foe with 3 [[Wound Circles]], [[Defense]] 3 and the same default [[Dice Pool]]s as a player
      character.

      - It has 1 [[Skill]], rated 4. Try [[Brawl]], [[Firearms]] or [[Melee weapons]].
      - For [[Power]]s, try [[Force Attack]], [[Leap Attack]] and [[power:strike-boost]].
    search_terms: [standard enemy, generic npc, default foe, typical monster stats, mook, sample enemy]

  - id: critters
    written_from: h5609fe2a0
    text: |
      The [[Swarm]] that [[Spawn Critters]] creates. It has [[Defense]] 2, 4 [[Wound Circles]] and [[Quickness]]
      rated 4.

      - Its [[Action Pool]] and [[Charge Pool]] each have room for 5 dice.
      - Its limits are 6 [[term:strike-pool|Strike dice]] spent and 5 [[Maneuver]] successes kept.
      - It has [[Leap Attack]] and [[Skipping]], and is [[Vulnerable to Fire]].
    search_terms: [vermin, spawned swarm, small monsters, adds, minion stats, bugs]
