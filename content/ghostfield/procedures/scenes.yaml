procedures:
  skill-check:
    name: Skill check
    explains: ["term:skill"]
    inputs:
      skill:
        label: Skill rating
        min: 0
        max: 7
        example: 4
        rule: A [[term:skill]] rating is [[ruling:skill-rating-range|at most 7]]. Give 0 if no Skill applies.
      difficulty:
        min: 3
        max: 6
        example: 5
        rule: The GM sets a [[chapter:scenes#skill-checks|Difficulty]] from 3 to 6.
      powers: {type: entries, of: "kind:power,weapon-effect,weakness,passion", label: Powers, folded: true}
    steps:
      - do: own-powers
      - for_each: own
        when: entry.activation not in ['', 'passive']
        steps:
          - refuse: "{entry} spends [[term:charge-pool|Charge dice]] in a [[term:conflict]], not on a Skill check."
      - do: skill-dice
      - let: {dice: skill_dice}
      - do: lose-dice
      - roll: rolled
        sides: 6
        tally: {successes: face >= difficulty}
        say: "Roll {rolled|die|dice} for the [[term:skill]]: {successes|shows|show} {difficulty} or more."
    outcomes:
      failure: {label: "Failure, and a setback", when: successes == 0}
      success-at-cost: {label: Success at a cost, when: successes == 1}
      success: {when: successes == 2}
      success-with-benefit: {label: Success and a benefit}
    tables:
      skill-check-odds:
        rows: skill
        columns: difficulty
        figures:
          - [success-at-cost, success, success-with-benefit]
          - [success, success-with-benefit]

  pass-fail-check:
    name: Pass/fail Skill check
    explains: ["optional-rule:optional-simplified-pass-fail-skill-checks"]
    steps:
      - do: skill-check
      - say: The [[optional-rule:optional-simplified-pass-fail-skill-checks|pass/fail variant]] needs 2 such dice.
    outcomes:
      failure: {when: successes < 2}
      success:
