# yaml-language-server: $schema=../../../schemas/ghostfield/goal-difficulty.entries.schema.json
kind: goal-difficulty
entries:
  - id: easy
    written_from: hd1914caf5
    text: |
      Sample outcomes for such a [[Goal]]:

      - 1 foe has -1 [[Defense]].
      - 1 ally has +1 Defense.
      - Your next [[Strike]], or an ally's, counts as electricity, fire or frost.
    search_terms: [simple goal, lowest goal difficulty, minor objective, lower enemy defense, small advantage]

  - id: tricky
    written_from: hffe132b18
    text: |
      Sample outcomes for such a [[Goal]]:

      - 1 foe has -2 [[Defense]].
      - 1 foe has -1 to a [[Skill]].
      - 1 foe's [[Power]] is blocked for 1 round.
      - 2 allies have +1 Defense.
      - All your coming [[Strike]]s, or all of an ally's, count as electricity, fire or frost.
      - 1 [[ruling:elemental-strike|Elemental Strike]] is rolled with 6 free dice in place of
        [[term:strike-pool|Strike dice]].
    search_terms:
      [medium goal, moderate goal difficulty, lower enemy skill, block a power for a round, average objective]

  - id: tough
    written_from: hd544aef22
    text: |
      Sample outcomes for such a [[Goal]]:

      - You and all your allies have +1 [[Defense]].
      - 1 foe's [[Power]] is blocked until they win it back with a Goal of their own, usually of difficulty 6.
      - 1 foe gets a named [[chapter:conflicts#conditions|Condition]].
      - You or an ally lose 1 named Condition.
      - 1 [[ruling:elemental-strike|Elemental Strike]] is rolled with 8 free dice in place of
        [[term:strike-pool|Strike dice]].
    search_terms:
      [hard goal, difficult objective, disable an enemy power, remove a condition with a goal, raise party defense]

  - id: heroic
    written_from: hdf76e719d
    text: |
      Sample outcomes for such a [[Goal]]:

      - 2 or more foes get 1 named [[chapter:conflicts#conditions|Condition]].
      - You and all your allies lose 1 named Condition.
      - An ally can use a [[Power]] that they lack.
      - 1 [[ruling:elemental-strike|Elemental Strike]] is rolled with 10 free dice in place of
        [[term:strike-pool|Strike dice]].
    search_terms: [hardest goal, epic objective, highest goal difficulty, lend a power, cure the whole party]
