# The steps of a Maneuver, a Strike on one target and an Achievement, which the actions in 3-rolls.yaml share.
play:
  events:
    maneuver:
      - do: choose-skill
      - do: price-powers
      - refuse: Choose whom to [[power:guard]].
        when: "'guard' in activated and not guarded"
      - refuse: Only a leader with [[power:leadership]] can share out the dice.
        when: (share_strike or share_charge) and 'leadership' not in me.holds
      - let: {pays_late: "'superior-power-control' in activated", helper_strike: 0}
      - {do: pay, with: {shares: false}, when: not pays_late}
      - let: {spent: action + (beyond and 'skipping' not in me.holds)}
      - {do: before-maneuver, entries: activated}
      - refuse: This [[action:maneuver]] takes {spent} from the [[term:action-pool]], and {me} has {me.action_at_hand}.
        when: spent > me.action_at_hand
      - do: find-helpers
      - let:
          lent_dice: max(spent - me.action, 0)
          giving:
            from: givers if givers else me.allies
            # A gift is a die beyond those that the ally adds as a helper, or lends as a summoner.
            where: >-
              it in me.allies
              and it.action > (helper_action if helping == [it] else lent_dice if it == me.lender else 0)
            first: max(gifts, len(givers))
      - refuse: Each gift is 1 [[term:action-pool|Action die]] from another ally, and too few have one.
        when: len(giving) < max(gifts, len(givers))
      - {do: draw-on-helpers, with: {spends: false}, when: giving}
      - {do: unmark-trait, when: reroll}
      - let: {spare_room: "'charge-container' in me.holds and not me.stored"}
      - run: maneuver
        with:
          skill: rating
          powers: {from: [me.passive, activated, shared_light]}
          conditions: me.under
          gifts: len(giving)
          helpers: len(helping)
          helper-powers: team_powers
          num-allies-to-guard: max(len(guarded), 1)
          # The procedure takes the cost off for itself.
          charge: me.charge + cost
          capacity: me.charge_pool - me.power_charge + spare_room + share_charge
          last-skill: last_skill
          base-limit: me.base_combined_maneuver_limit if helping else me.base_maneuver_limit
      - let: {strike_gained: roll.strike_gained, charge_gained: roll.charge_gained}
      # With no success the dice come back, but not the one that it costs to maneuver Beyond.
      - let: {spent: spent if roll.successes else spent - action}
      - remove: {me.lender.action: "max(spent - me.action, 0)", me.action: spent}
      - when: roll.successes
        steps:
          - {do: draw-on-helpers, with: {spends: true}}
          - remove: {giving.action: 1}
      - {do: share-dice, when: helping and (share_strike or share_charge)}
      - do: receive-dice
      - {do: pay, with: {shares: false}, when: pays_late}
      - do: afterwards
      - {do: after-maneuver, entries: activated}
      - do: mark-skill
      - {do: turn-end, for: helping}
      - ask: The GM may award an [[term:awesome-tokens|Awesome Token]] for the description.
        offer: award-token
        when: me.rules != 'enemy'
    before-maneuver:
    after-maneuver:
    share-dice:
    receive-dice:
      - add: {me.strike: strike_gained}
      - {do: gain-charge, with: {amount: charge_gained}}
      - {do: earn-token, when: strike_gained + charge_gained >= 5}
    earn-token:
      - add: {me.tokens: 1}
      - {do: token-earned, for: me.standing_foes, with: {earner: me}}
    token-earned:

    strike-one:
      - let: {victim: mark}
      - {do: redirect, for: {from: able_guards, where: it in mark.allies}}
      - when: victim not in reached
        steps:
          - refuse: "{victim} has no [[weakness:weak-spot]] to aim at."
            when: weak_spot and not reached and 'weak-spot' not in victim.holds
          - when: not reached
            steps:
              - run: strike
                with:
                  <<: &both-parties
                    defense: max(victim.defense + victim.goal_defense, 1)
                    counted-defense: victim.power_defense
                    breath: victim.breath
                    target: victim.type
                    powers: joined
                    conditions: me.under
                    target-powers: victim.defending_with
                    target-conditions: victim.under
                  attacker: me.type
                  just-summoned: just_arrived
                  bonus: bonus + me.combo
                  base-limit: me.base_strike_limit
              - let: {successes: roll.successes, element_dealt: roll.element_dealt, charge_kept: roll.charge_kept}
          - when: reached
            steps:
              - say: The same roll meets {victim}.
              - run: further-target
                with: {<<: *both-parties, successes: successes, element-dealt: element_dealt}
          - let:
              reached: {from: [reached, victim]}
              dealt: roll.wounds
              hits: hits + dealt
              heals: heals + roll.healed
          - {do: gain-charge, for: victim, with: {amount: roll.charge_absorbed}}
          - {do: struck, for: {from: cast, where: not it.out}, with: {by: me}}
          - when: dealt and taken_by in victim.standing_allies
            steps:
              - {do: spend-tokens, for: taken_by, with: {amount: 2, purpose: "'Taking the Wounds of an ally'"}}
              - let: {victim: taken_by}
          - {do: wound, for: victim, with: {number: dealt, by: me, meant_for: mark, by_strike: true}}
    targeted:
    redirect:
    struck:
    struck-out:

    achievement:
      - do: choose-skill
      - let: {guarded: "[]", goal: {from: targets, where: it.goal}}
      - refuse: An [[action:achievement]] attempts 1 [[term:goal]].
        when: len(goal) > 1
      - let: {wielder: {from: [targets, me, me.allies], where: retrieve in it.disarmed, first: 1}}
      - refuse: Neither {me} nor an ally has lost weapon {retrieve}.
        when: retrieve and not wielder
      - for_each: goal
        steps:
          - refuse: "{it} has been achieved already."
            when: it.achieved
          - let: {difficulty: it.difficulty}
      - {do: weapon-difficulty, for: wielder}
      - refuse: Name a [[term:goal]], or give its difficulty.
        when: not difficulty
      - do: price-powers
      - {do: pay, with: {shares: true}}
      - do: check-dice
      - {do: find-helpers, with: {named: {from: targets, where: not it.goal and (combined or helpers)}}}
      - let: {lent: {from: helper_powers, where: it.activation}}
      - {do: lend-powers, when: lent}
      - {do: unmark-trait, when: reroll}
      - run: achievement
        with:
          skill: rating
          difficulty: difficulty
          powers: {from: [me.passive, activated, shared_light]}
          conditions: me.under
          helpers: len(helping)
          helper-powers: {from: [team_powers, lent]}
          last-skill: last_skill
          base-limit: me.base_combined_achievement_limit if helping else me.base_achievement_limit
      - when: roll.successes
        steps:
          - do: spend-dice
          - {do: draw-on-helpers, with: {spends: true}}
      - {do: gain-charge, with: {amount: roll.charge_kept}}
      - say: The [[term:goal]] is missed.
        when: roll.failed
      - when: not roll.failed
        steps:
          - set: {goal.achieved: true}
          - remove: {wielder.disarmed: retrieve}
            when: retrieve
            say: "{wielder} has the weapon back."
          - ask: The [[term:goal]] is achieved. Apply its outcome by hand.
            when: not retrieve
      - do: mark-skill
      - {do: turn-end, for: helping}
    weapon-difficulty:
      - let:
          effects: me.first_weapon if retrieve == 1 else me.second_weapon if retrieve == 2 else me.third_weapon
          difficulty: 6 if 'returning' in effects else 8
    lend-powers:
      - let: {lending: {from: helping, where: "not missing(lent, it.active)", first: 1}}
      - refuse: No helper has {lent}.
        when: not lending
      - let: {own_cost: cost, own_activated: activated}
      - {do: price-powers, for: lending, with: {powers: lent}}
      - {do: pay, for: lending, with: {shares: true}}
      - let: {cost: own_cost, activated: own_activated}
