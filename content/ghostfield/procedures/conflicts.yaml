procedures:
  strike:
    name: Strike
    explains: ["action:strike", "term:defense", "keyword:elemental"]
    inputs:
      strike: {label: Strike dice, min: 0, example: 4}
      action: &action
        label: Action dice
        min: 0
        max: 2
        example: 1
        rule: A roll takes 0 to 2 [[term:action-pool|Action dice]].
      defense: {label: Foe's Defense, min: 0, example: 3}
      target: {type: choice, values: &types [individual, squad, swarm]}
      powers: &powers {type: entries, of: "kind:power,weapon-effect,weakness,passion", offer: "activation:strike"}
      element: {type: choice, values: [none, electricity, fire, frost], labels: {none: Not chosen}, folded: true}
      bonus: &bonus {label: Other Bonus dice, min: 0, folded: true}
      free: {label: Free dice from a Goal, min: 0, folded: true}
      breath: {type: flag, label: Target is Catching Their Breath, folded: true}
      ally-powers: {type: entries, of: "id:super-combo-strike", side: ally, label: Ally's Powers, folded: true}
      combo: {label: Charge dice that the ally spends, min: 1, default: 1, folded: true, shown_when: ally_powers}
      attacker: {type: choice, values: *types, label: Your Type, shown_when: "'overwhelmable' in foe"}
      weak-spot: {type: flag, label: Spend an Awesome Token on the weak spot, shown_when: "'weak-spot' in foe"}
      just-summoned: {type: flag, label: Summoned this turn, shown_when: "'warfare-summoning' in own"}
      # An enemy may be made with other limits than the usual ones. Only an encounter sets this.
      base-limit: &base-limit {label: Limit before Powers, min: 0, default: 6, shown_when: false}
    steps:
      - do: own-powers
      - do: foe-powers
      - let: {strike_limit: base_limit}
        modified_by: own
        say: You may spend up to {strike_limit} [[term:strike-pool|Strike dice]].
      - refuse: >-
          A [[action:strike]] spends 1 to {strike_limit} [[term:strike-pool|Strike dice]], not {strike}.
        when: strike < 1 and not free
      - refuse: >-
          A [[action:strike]] spends at most {strike_limit} [[term:strike-pool|Strike dice]], not {strike}.
          [[power:strike-boost]] raises the limit.
        when: strike > strike_limit and not own_eidolon
      - refuse: >-
          This [[term:eidolon]]'s [[action:strike]] spends at most {strike_limit} [[term:strike-pool|Strike dice]], not
          {strike}. Its own [[power:eidolon-strike-boost]] raises the limit.
        when: strike > strike_limit and own_eidolon
      - refuse: The free dice of an [[ruling:elemental-strike|Elemental Strike]] replace Strike dice.
        when: free and strike
      - do: choose-element
      - refuse: >-
          Free dice come from an [[ruling:elemental-strike|Elemental Strike]], which is based on electricity, fire or
          frost. Choose its element.
        when: free and element_dealt == 'none'
      - for_each: own
        when: entry.kind == 'weakness' and entry.id != 'darkbound'
        steps:
          - say: "{entry} is listed as your own weakness, not the target's, so it changes nothing here."
      - say: "[[condition:darkness]] is on one side only here. It [[ruling:darkness|usually covers both]]."
        when: ('darkness' in conditions) != ('darkness' in target_conditions)
      - let: {usable: "['strike']"}
      - do: pay
      - for_each: own
        when: entry.activation == 'strike'
        steps:
          - say: >-
              {entry} has the [[keyword:individual]] keyword, so without [[power:mass-effect]] it
              [[ruling:vampiric-strike-targets|does nothing]] against a {target}.
            when: "'individual' in entry.keywords and target != 'individual' and 'mass-effect' not in own"
          - say: >-
              {entry} has the [[keyword:soul]] keyword, so it [[ruling:vampiric-strike-targets|does nothing]] against
              [[power:soul-resistance]].
            when: "'soul' in entry.keywords and ('soul-resistance' in foe or 'eidolon-soul-resistance' in foe)"
          - say: "{entry} cannot [[keyword:healing|heal]] you while you are [[condition:diseased]]."
            when: "'healing' in entry.keywords and 'diseased' in own"
      - let: {aura_dice: 0}
        modified_by: own
        say: The weapon's aura gives {aura_dice|Bonus die|Bonus dice}.
      - let: {strike_bonus: 0}
        modified_by: own
        say: Add {strike_bonus} [[ruling:bonus-dice|Bonus]] {'die' if strike_bonus == 1 else 'dice'}.
      - let: {ally_dice: 0}
        modified_by: ally
        say: An ally gives {ally_dice|Bonus die|Bonus dice}.
      - let: {exposure: 0}
        modified_by: foe
        say: The target's weakness gives {exposure|Bonus die|Bonus dice}.
      - let:
          extra: bonus + aura_dice + strike_bonus + ally_dice + exposure
          dice: strike + free + action + extra
          counts_sixes: false
        say: "{strike + free} {'free' if free else 'Strike'} + {action} Action + {extra} Bonus = {dice|die|dice}."
      - do: face-defense
      - do: conflict-roll
      - let: {wounds: successes // defense_faced}
      - say: >-
          A hit: {successes} ÷ [[term:defense]] {defense_faced}, rounded down, is {wounds|Wound|Wounds}.
          The dice are [[ruling:spent-dice|discarded]].
        when: wounds
      - say: >-
          A miss, since the [[term:defense]] is {defense_faced}.
          [[ruling:spent-dice|Take back]] {strike} Strike and {action|Action die|Action dice}.
        when: not wounds
      - let: {failed: not wounds}
      - do: refund-charge
      - for_each: own
        when: wounds and entry.kind == 'weapon-effect' and entry.inflicts
        steps:
          - let:
              reaches: >-
                target == 'individual' or ('multi-strike' if target == 'squad' else 'area-strike') in own
          - say: "{entry} [[ruling:wound-triggers|inflicts]] {entry.inflicts}, unless the target is immune."
            when: reaches
          - say: "{entry} does not reach this [[term:type]] of target."
            when: not reaches
      - let: {healed: 0}
        modified_by: own
        say: You heal {healed|Wound|Wounds}.
      - let: {charge_earned: 0}
        modified_by: own
        say: You gain {charge_earned|Charge die|Charge dice}.
      - let: {charge_absorbed: 0}
        modified_by: foe
        say: The target gains {charge_absorbed|Charge die|Charge dice}.
    result: {value: wounds, label: Wounds dealt, nouns: [Wound, Wounds]}
    showcase:
      power:strike-boost: {strike: 7}
      power:eidolon-strike-boost: {strike: 7}
      power:elemental-surge: {powers: blaze}
      power:shadow-strike: {target-conditions: blinded}
      power:firestorm: &swarm {target: swarm}
      power:chain-lightning: *swarm
      power:ice-hurricane: *swarm
      power:whirlwind-attack: &squad {target: squad}
      power:super-combo-strike: {combo: 3}
      power:warfare-summoning: {just-summoned: true}
      power:resistance-to-electricity: &zap {powers: zap}
      power:resistance-to-fire: &blaze {powers: blaze}
      power:resistance-to-frost: &frost {powers: frost-spikes}
      power:eidolon-resistance-to-electricity: *zap
      power:eidolon-resistance-to-fire: *blaze
      power:eidolon-resistance-to-frost: *frost
      power:darksight: &blinded {conditions: blinded}
      power:eidolon-darksight: *blinded
      power:body-resistance: &weakened {conditions: weakened}
      power:eidolon-body-resistance: *weakened
      condition:darksighted: *blinded
      condition:diseased: {powers: vampiric-strike}
      weapon-effect:toxin-immunity: {powers: vampiric-strike, conditions: diseased}
      weapon-effect:shining: {conditions: darkness}
      weapon-effect:area-strike: *swarm
      weapon-effect:multi-strike: *squad
      weapon-effect:elemental-force: {powers: fire-aura}
      weapon-effect:shock-eater: *zap
      weapon-effect:fire-eater: *blaze
      weapon-effect:frost-eater: *frost
      weapon-effect:cursed:
      weapon-effect:plaguebringer:
      weapon-effect:poisonous:
      weapon-effect:weakening:
      weakness:vulnerable-to-electricity: *zap
      weakness:vulnerable-to-fire: *blaze
      weakness:vulnerable-to-frost: *frost
      weakness:overwhelmable: {attacker: swarm}
      weakness:weak-spot: {weak-spot: true}
      passion:doubt: {powers: leap-attack, defense: 6}

  # Needs `defense` and `breath`, and gives `defense_faced`.
  face-defense:
    inputs:
      # An encounter gives the Defense on the target's sheet, of which this much comes from the Powers that are listed.
      counted-defense: {label: Defense from those Powers, min: 0, shown_when: false}
    steps:
      - let: {defense: 1}
        when: defense < 1
        say: "[[term:defense]] is [[ruling:defense-floor|never below 1]]."
      - let: {defense: defense - counted_defense}
        modified_by: foe
        say: The target's [[term:defense]] is {defense}.
      # The listed Powers may give back less than was counted for them.
      - let: {defense: 1}
        when: counted_defense and defense < 1
      - say: "[[action:catching-your-breath]] adds nothing [[ruling:breath-and-resistance|past Defense 6]]."
        when: breath and defense >= 6
      - let: {defense: defense + 1}
        when: breath and defense < 6
        say: "[[action:catching-your-breath]] makes that Defense {defense}."
      - let: {defense_faced: defense}
        modified_by: own
        say: Against you, the [[term:defense]] counts as {defense_faced}.

  # Gives `element_dealt`: the one chosen, or else that of the Powers, or else that of the first aura.
  choose-element:
    steps:
      - let: {element_dealt: element, auras: 0, matching_auras: 0}
      - for_each: own
        when: entry.deals and entry.kind == 'power'
        steps:
          - let: {element_dealt: entry.deals}
            when: element_dealt == 'none'
          - refuse: >-
              {entry} is {entry.deals}-based and this Strike is already {element_dealt}-based.
              [[keyword:elemental|Elemental]] Powers combine only with their own element.
            when: entry.deals != element_dealt
      - for_each: own
        when: entry.deals and entry.kind != 'power'
        steps:
          - let: {element_dealt: entry.deals}
            when: element_dealt == 'none'
          - let: {auras: auras + 1, matching_auras: matching_auras + (entry.deals == element_dealt)}
          - say: "{entry} is [[ruling:aura-set-aside|set aside]], since a Strike has one element."
            when: entry.deals != element_dealt
      - refuse: >-
          The weapon's aura and the Power differ in element, and [[keyword:elemental|Elemental]] effects combine only with their
          own. Leave one out, or [[ruling:aura-set-aside|choose the element]] to set the aura aside.
        when: auras and not matching_auras and element == 'none'
      - say: The Strike's [[keyword:elemental|element]] is {element_dealt}.
        when: element_dealt != 'none'

  refund-charge:
    steps:
      - let: {charge_kept: 0}
        modified_by: own
        say: You keep the {charge_kept|Charge die|Charge dice} that you spent.

  maneuver:
    name: Maneuver
    explains: ["action:maneuver"]
    inputs:
      skill: &skill
        label: Skill rating
        min: 0
        max: 7
        example: 4
        rule: A [[term:skill]] rating is [[ruling:skill-rating-range|at most 7]]. Give 0 if no Skill applies.
      action: {<<: *action, example: 2}
      powers: {<<: *powers, offer: "activation:maneuver", folded: true}
      gifts: {label: Dice given by allies, min: 0, folded: true}
      bonus: *bonus
      prefer: {type: choice, values: [charge, strike], label: Keep first, folded: true}
      charge: {label: Charge dice already held, min: 0, folded: true}
      capacity: {label: Charge capacity before Powers, min: 0, default: 6, folded: true}
      no-charge: {type: flag, label: Cannot use Charge dice, folded: true}
      last-skill: &last-skill {type: flag, label: This marks your last Skill, folded: true}
      beyond: &beyond {type: flag, label: Beyond, folded: true}
      base-limit: {<<: *base-limit, default: 5}
    steps:
      - do: own-powers
      - let: {usable: "['maneuver']"}
      - do: pay
      - let: {beyond_toll: 1}
        when: beyond
        modified_by: own
        say: No extra Action die is due [[ruling:beyond|Beyond]].
      - say: Maneuvering [[ruling:beyond|Beyond]] costs 1 extra Action die, which is not rolled.
        when: beyond_toll
      - do: skill-dice
      - do: help
      - let: {maneuver_bonus: 0}
        modified_by: own
        say: Add {maneuver_bonus} [[ruling:bonus-dice|Bonus]] {'die' if maneuver_bonus == 1 else 'dice'}.
      - let:
          extra: bonus + gifts + team_bonus + maneuver_bonus
          dice: skill_dice + action + helper_action + extra
          counts_sixes: not no_charge
        say: "{skill_dice} Skill + {action + helper_action} Action + {extra} Bonus = {dice|die|dice}."
      - let: {maneuver_limit: base_limit}
        when: not helpers
        modified_by: own
        say: You may keep up to {maneuver_limit} successes.
      - let: {combined_maneuver_limit: base_limit}
        when: helpers
        modified_by: own
        say: You may keep up to {combined_maneuver_limit} successes.
      - let: {charge_pool: capacity}
        modified_by: own
        say: Your [[term:charge-pool]] holds {charge_pool}.
      - do: conflict-roll
      - let:
          kept: min(successes, combined_maneuver_limit if helpers else maneuver_limit)
          room: max(charge_pool - max(charge - cost, 0), 0)
          fewest_sixes: max(kept - (successes - sixes), 0)
          sixes_kept: max(min(sixes, kept, room), fewest_sixes) if prefer == 'charge' else fewest_sixes
          charge_gained: min(sixes_kept, room)
          strike_gained: kept - charge_gained
      - say: Only {kept} can be kept, and [[ruling:kept-successes|you choose which]].
        when: successes > kept
      - say: >-
          The [[term:charge-pool]] [[ruling:pool-capacity|has no room]] for {sixes_kept - charge_gained} of your 6s, so
          {'it is a Strike die' if sixes_kept - charge_gained == 1 else 'they are Strike dice'}.
        when: sixes_kept > charge_gained
      - say: >-
          Gain {strike_gained} [[term:strike-pool|Strike]] {'die' if strike_gained == 1 else 'dice'} and {charge_gained}
          [[term:charge-pool|Charge]] {'die' if charge_gained == 1 else 'dice'}.
          {'Your 6s count as Strike dice.' if no_charge else 'Only a 6 gives Charge.'}
        when: kept
      - let: {token: kept >= 5}
      - say: Gaining 5 or more dice [[ruling:maneuver-tokens|earns]] an [[term:awesome-tokens|Awesome Token]].
        when: token
      - say: With no success, [[ruling:spent-dice|take back]] {action + helper_action + gifts|Action die|Action dice}.
        when: not successes
      - &all-marked
        say: >-
          Every [[term:skill]] is marked. Put 2 [[ruling:marked-skills|free dice]] in your pools, then unmark them all.
        when: last_skill and skill
    result: &dice-gained {value: kept, label: Dice gained, nouns: [die, dice]}
    showcase:
      power:maneuver-boost: {skill: 5}
      power:charge-boost: {charge: 6}
      power:eidolon-charge-boost: {charge: 4, capacity: 4}
      power:eidolon-skill-boost: {skill: 5}
      power:skipping: {beyond: true}
      power:guard: {num-allies-to-guard: 2}
      condition:slowed:
      weapon-effect:pneumatic: {beyond: true}

  combined-maneuver:
    name: Combined Maneuver
    explains: ["action:combined-maneuver"]
    inputs:
      skill: *skill
      action: *action
      helpers: {min: 1, default: 1, rule: "A [[action:combined-maneuver]] needs at least 1 helper."}
      helper-action: &helper-action {label: Helpers' Action dice, min: 0, example: 2}
    steps:
      - do: maneuver
    result: *dice-gained
    showcase:
      power:squad-tactics:
      power:tactical-maneuvering:

  achievement:
    name: Achievement
    explains: ["action:achievement", "term:goal"]
    inputs:
      skill: *skill
      strike: &strike {label: Strike dice, min: 0, example: 5}
      action: {<<: *action, example: 2}
      difficulty: &difficulty {label: Goal difficulty, min: 0, example: 8}
      powers: {<<: *powers, offer: "activation:achievement", folded: true}
      bonus: *bonus
      gm-dice: {label: Dice the GM grants for Strike Powers, min: 0, folded: true}
      progress: {label: "Earlier successes, if they add up", min: 0, folded: true}
      last-skill: *last-skill
      beyond: *beyond
      base-limit: *base-limit
      helper-strike: {label: Helpers' Strike dice, min: 0, folded: true, shown_when: helpers}
      helper-powers:
        type: entries
        of: "kind:power id:squad-tactics,heroics"
        side: team
        label: Helpers' Powers
        folded: true
        shown_when: helpers
    steps:
      - do: own-powers
      - do: help
      - let: {achievement_limit: base_limit}
        when: not helpers
        modified_by: own
        say: You may spend up to {achievement_limit} [[term:strike-pool|Strike dice]].
      - let: {combined_achievement_limit: base_limit}
        when: helpers
        modified_by: own
        say: Together you may spend up to {combined_achievement_limit} [[term:strike-pool|Strike dice]].
      - let:
          limit: combined_achievement_limit if helpers else achievement_limit
          spent: strike + helper_strike
      - refuse: An [[action:achievement]] spends 1 to {limit} [[term:strike-pool|Strike dice]], not {strike}.
        when: strike < 1
      - refuse: >-
          An [[action:achievement]] spends at most {limit} [[term:strike-pool|Strike dice]] in all, not {spent}.
          [[power:achievement-boost]] raises the limit.
        when: spent > limit
      - refuse: Only the helpers of a [[action:combined-achievement]] can add Strike dice.
        when: helper_strike and not helpers
      - for_each: own
        when: entry.activation == 'strike' and not gm_dice
        steps:
          - refuse: >-
              {entry} is a Strike Power. On an [[action:achievement]] it adds only the Bonus dice that the GM grants,
              up to its usual number. Say how many dice the GM grants.
      - do: limit-gm-dice
      - let: {usable: "['achievement', 'strike']"}
      - do: pay
      - do: skill-dice
      - let: {achievement_bonus: 0}
        modified_by: own
        say: Add {achievement_bonus} [[ruling:bonus-dice|Bonus]] {'die' if achievement_bonus == 1 else 'dice'}.
      - for_each: team
        when: entry.activation == 'achievement'
        steps:
          - refuse: A helper can use {entry} only if the leader has [[power:leadership]].
            when: "'leadership' not in own"
          - refuse: "{entry} counts [[ruling:stacking-strike-powers|once in a roll]]."
            when: entry.copies > 1 or entry.id in own
      - let: {achievement_bonus: achievement_bonus}
        modified_by: team
        say: A helper pays for a Power, which makes that {achievement_bonus|Bonus die|Bonus dice}.
      - let:
          extra: bonus + gm_dice + team_bonus + achievement_bonus
          dice: skill_dice + spent + action + helper_action + extra
          counts_sixes: false
        say: "{skill_dice} Skill + {spent} Strike + {action + helper_action} Action + {extra} Bonus = {dice|die|dice}."
      - do: conflict-roll
      - let: {failed: successes + progress < difficulty}
      - say: The [[term:goal]] needs {difficulty}, [[ruling:achievement-progress|all in one roll]].
        when: not progress
      - say: >-
          With [[ruling:achievement-progress|earlier rolls]] that is {successes + progress}, of the {difficulty} needed.
        when: progress
      - say: >-
          With no success, [[ruling:spent-dice|take back]] {spent} Strike and
          {action + helper_action|Action die|Action dice}.
        when: not successes
      - do: refund-charge
      - *all-marked
    outcomes: &achieved
      achieved: {when: not failed}
      missed:
    showcase:
      power:achievement-boost: {strike: 7, difficulty: 10}
      goal-difficulty:easy: {difficulty: 6}
      goal-difficulty:tricky: {difficulty: 8}
      goal-difficulty:tough: {difficulty: 10}
      goal-difficulty:heroic: {difficulty: 12}

  # A Goal has no Type and no Conditions, so each Strike Power is tried on the foe that suits it best.
  limit-gm-dice:
    steps:
      - let: {target: "'individual'", foe: "['blinded']", best_on_individual: 0}
        modified_by: own
        say: The GM may grant up to {best_on_individual|die|dice} for this.
      - let: {target: "'squad'", best_on_squad: 0}
        modified_by: own
        say: The GM may grant up to {best_on_squad|die|dice} for this.
      - let: {target: "'swarm'", best_on_swarm: 0}
        modified_by: own
        say: The GM may grant up to {best_on_swarm|die|dice} for this.
      - let: {gm_limit: best_on_individual + best_on_squad + best_on_swarm, first_element: "''"}
      - refuse: >-
          The GM grants no more than the Bonus dice of the [[chapter:powers#strike-powers|Strike Powers]] that you pay
          for: here {gm_limit}, not {gm_dice}.
        when: gm_dice > gm_limit
      - for_each: own
        when: entry.deals and entry.kind == 'power'
        steps:
          - let: {first_element: first_element if first_element else entry.deals}
          - refuse: >-
              {entry} is {entry.deals}-based. [[keyword:elemental|Elemental]] Powers combine only with their own element.
            when: entry.deals != first_element

  combined-achievement:
    name: Combined Achievement
    explains: ["action:combined-achievement"]
    inputs:
      skill: *skill
      strike: {<<: *strike, example: 3}
      action: *action
      difficulty: {<<: *difficulty, example: 10}
      helpers: {min: 1, default: 1, rule: "A [[action:combined-achievement]] needs at least 1 helper."}
      helper-strike: {label: Helpers' Strike dice, min: 0, example: 3}
      helper-action: *helper-action
    steps:
      - do: achievement
    outcomes: *achieved
    showcase:
      power:leadership: {helper-powers: heroics}
