# The actions that roll dice. Each plays the procedure that the examples use, with its figures taken from the cast.
procedures:
  price:
    steps:
      - do: own-powers
      - let: {usable: "['strike', 'maneuver', 'achievement']"}
      - do: pay

  # A Strike is rolled once, against its first target. Its successes then meet each other target's Defense.
  further-target:
    inputs:
      successes:
      defense:
      breath: {type: flag}
      target: {type: choice, values: [individual, squad, swarm]}
      element-dealt: {type: choice, values: [none, electricity, fire, frost]}
    steps:
      - do: own-powers
      - do: foe-powers
      - do: face-defense
      - let: {wounds: successes // defense_faced}
        say: "{successes} ÷ [[term:defense]] {defense_faced}, rounded down, is {wounds|Wound|Wounds}."
      - let: {healed: 0}
        modified_by: own
      - let: {charge_absorbed: 0}
        modified_by: foe
        say: The target gains {charge_absorbed|Charge die|Charge dice}.

play:
  actions:
    maneuver:
      rule: action:maneuver
      free: &is-free extra or me.fresh
      offered: not me.goal
      targets:
        label: Allies to guard
        among: me.standing_allies
        most: len(cast) if 'guard' in powers else 0
      inputs: &maneuver-inputs
        skill: &skill
          label: Skill
          among: {from: [me.ratings, "0"]}
          option: >-
            {'No Skill' if not it else '' if me.rules != 'character' else
            me.best_skill if it == 5 else me.second_skill if it == 4 else me.third_skill}
            {it if it else ''}{', marked' if it and it not in me.unmarked_skills else ''}
          suggest: me.best_unmarked
        action: {up_to: "min(me.action_at_hand + 4 * ('auto-refresh' in powers), 2)"}
        powers:
          among: {from: me.active, where: it.activation == 'maneuver' or it == 'superior-power-control'}
          shown_when: "'maneuver' in me.active.activation"
          folded: false
        free-charge: &free-charge
          label: Of the 2 free dice, how many are Charge
          min: 0
          max: 2
          shown_when: me.skill_total > 1 and me.unmarked_skills == [skill]
        givers:
          label: Allies who each give an Action die
          type: members
          among: me.allies
          folded: true
          shown_when: me.allies
        gifts: &hidden {shown_when: false}
        bonus:
        prefer:
        no-charge: {suggest: not me.active and not me.eidolons and not me.eidolon}
        beyond:
        reroll: &reroll {shown_when: "len(cast) > count(cast.marked_traits, 0)"}
        trait-dice: &trait-dice {shown_when: reroll}
        num-allies-to-guard: *hidden
        helpers: *hidden
        helper-action: *hidden
        extra: {type: flag, shown_when: false}
      first:
        - {do: begin-action, with: {sort: "'maneuver'"}}
      steps:
        - let:
            chosen_allies: >-
              me.standing_allies if not targets and len(me.standing_allies) == num_allies_to_guard else targets
            guarded: chosen_allies if 'guard' in powers else []
            share_strike: 0
            share_charge: 0
        - {do: maneuver, with: {named: "targets if helpers and not guarded else []", combined: 0}}

    combined-maneuver:
      rule: action:combined-maneuver
      offered: &has-allies not me.goal and not me.eidolon and me.standing_allies
      folded: true
      targets: &helpers
        label: Helpers
        among: {from: me.standing_allies, where: it.lender != me}
        most: len(cast)
        suggest: {from: me.standing_allies, where: it.lender != me, first: 1}
      inputs:
        <<: *maneuver-inputs
        helper-action: {folded: false, up_to: 2 * len(cast)}
        guarded: {label: Allies to guard, type: members, among: me.standing_allies, shown_when: "'guard' in powers"}
        share-strike: {label: Strike dice for the helpers, <<: &share {min: 0, shown_when: "'leadership' in me.holds"}}
        share-charge: {label: Charge dice for the helpers, <<: *share}
      first:
        - {do: begin-action, with: {sort: "'maneuver'"}}
      steps:
        - {do: maneuver, with: {named: targets, combined: 1}}

    strike:
      rule: action:strike
      free: *is-free
      offered: not me.goal
      targets:
        among: me.standing_foes
        most: 2 if second_target else 1
        suggest: {from: me.standing_foes, where: not it.out_of_reach, first: 1}
      inputs:
        strike: {up_to: "min(me.strike_at_hand, me.strike_limit)", suggest: "min(me.strike_at_hand, me.strike_limit)"}
        action: &action {up_to: "min(me.action, 2)"}
        powers:
          among: {from: me.active, where: "it.activation in ['strike', 'boost']"}
          shown_when: "'strike' in me.active.activation or 'boost' in me.active.activation"
        weak-spot: {shown_when: "'weak-spot' in me.standing_foes.holds"}
        element:
        bonus:
        free:
        reroll: *reroll
        trait-dice: *trait-dice
        second-target: {label: Spend 3 Awesome Tokens on a second target, type: flag, folded: true}
        taken-by:
          label: Spends 2 Awesome Tokens to take the Wounds
          type: member
          among: me.standing_foes
          folded: true
          shown_when: len(me.standing_foes) > 1
        extra: &extra {label: Spend an Awesome Token to make this an extra action, type: flag, folded: true}
      first:
        - {do: begin-action, with: {sort: "'strike'"}}
        - refuse: A [[action:strike]] spends at least 1 [[term:strike-pool|Strike die]], and {me} has none.
          when: not me.strike_at_hand and not free
      steps:
        - let: {guarded: "[]"}
        - do: price-powers
        - {do: pay, with: {shares: true}}
        - do: check-dice
        - {do: unmark-trait, when: reroll}
        - let:
            joined: {from: [me.attacking_with, activated, "missing(me.combo_powers, activated)", me.summoning_bonus]}
            aimed: me.standing_foes if not targets and len(me.standing_foes) == 1 else targets
        - when: "'inferno' in joined"
          let: {others: {from: me.standing_foes, where: not it.out_of_reach and it not in aimed}}
        - let: {aimed: {from: [aimed, "others if 'inferno' in joined else []"]}}
        - refuse: Choose whom to [[action:strike]].
          when: not aimed
        - when: len(aimed) > 1 and 'inferno' not in joined
          steps:
            - refuse: A [[action:strike]] has 1 target, or 2 for 3 [[term:awesome-tokens]].
              when: len(aimed) > 2
            - {do: spend-tokens, with: {amount: 3, purpose: "'A second target'"}}
        - {do: spend-tokens, with: {amount: 1, purpose: "'Aiming at a weak spot'"}, when: weak_spot}
        - refuse: A [[action:strike]] is made on someone else who is still in the [[term:conflict]].
          when: me in aimed or true in aimed.out
        - {do: targeted, for: aimed}
        # One roll reaches everyone at once, so a guard whom it defeats has still guarded the others.
        - let: {reached: "[]", hits: 0, heals: 0, able_guards: {from: cast, where: not it.out_of_reach and it != me}}
        - {for_each: aimed, as: mark, steps: [{do: strike-one}]}
        - {do: spend-dice, when: hits}
        - {do: gain-charge, with: {amount: "min(charge_kept, cost)"}, when: not hits}
        - {do: heal, when: heals}
        - set: {me.combo: 0, me.combo_powers: "[]"}
        - {do: struck-out}

    achievement:
      rule: action:achievement
      free: *is-free
      offered: not me.goal
      folded: true
      targets: &goal
        label: Goal
        among: {from: cast, where: it.goal and not it.achieved}
        suggest: {from: cast, where: it.goal and not it.achieved and not retrieve, first: 1}
      inputs: &achievement-inputs
        skill: *skill
        strike:
          up_to: min(me.strike_at_hand, me.achievement_limit)
          suggest: min(me.strike_at_hand, me.achievement_limit)
        action: *action
        retrieve:
          label: Weapon to get back
          among: {from: ["0", me.disarmed, me.allies.disarmed]}
          option: "{it if it else 'None'}"
          shown_when: me.disarmed or me.allies.disarmed
        difficulty: {suggest: 8, shown_when: not retrieve and true not in cast.open_goal}
        powers:
          among: {from: me.active, where: "it.activation in ['achievement', 'strike']"}
          shown_when: "'achievement' in me.active.activation or 'strike' in me.active.activation"
        gm-dice: {shown_when: "'strike' in powers.activation", folded: false}
        free-charge: *free-charge
        bonus:
        progress:
        beyond:
        reroll: *reroll
        trait-dice: *trait-dice
        helpers: *hidden
        helper-action: *hidden
        helper-strike: *hidden
        helper-powers: *hidden
        extra: *extra
      first: &begin-achievement
        - {do: begin-action, with: {sort: "'achievement'"}}
        - refuse: An [[action:achievement]] spends at least 1 [[term:strike-pool|Strike die]], and {me} has none.
          when: not me.strike_at_hand
      steps:
        - {do: achievement, with: {combined: 0}}

    combined-achievement:
      rule: action:combined-achievement
      free: extra
      offered: *has-allies
      folded: true
      targets:
        label: Goal and helpers
        among: {from: cast, where: it.open_goal or it in me.standing_allies and it.lender != me}
        most: len(cast)
        suggest: {from: cast, where: it.open_goal, first: 1}
      inputs:
        <<: *achievement-inputs
        helper-action: {folded: false}
        helper-strike: {folded: false}
        helper-powers:
          label: Powers that a helper pays for
          among: {from: me.standing_allies.active, where: it.activation == 'achievement'}
          shown_when: "'leadership' in me.holds"
      first: *begin-achievement
      steps:
        - {do: achievement, with: {combined: 1}}

    skill-check: &skill-check
      rule: term:skill
      free: true
      offered: not me.goal
      folded: true
      inputs: {skill: *skill, difficulty: {suggest: 3}}
      steps:
        - do: choose-skill
        - {run: skill-check, with: &check {skill: rating, powers: me.passive, conditions: me.under}}

    pass-fail-check:
      <<: *skill-check
      offered: false
      steps:
        - do: choose-skill
        - {run: pass-fail-check, with: *check}

  figures:
    best_unmarked: >-
      0 if me.goal else 7 if 7 in me.unmarked_skills else 6 if 6 in me.unmarked_skills else
      5 if 5 in me.unmarked_skills else 4 if 4 in me.unmarked_skills else 3 if 3 in me.unmarked_skills else
      2 if 2 in me.unmarked_skills else 0
    open_goal: me.goal and not me.achieved
    summoning_bonus: {from: me.lender.holds, where: it == 'warfare-summoning', first: 1}
