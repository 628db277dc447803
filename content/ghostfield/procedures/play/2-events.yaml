# What happens in many actions: turns, dice in and out of pools, Wounds and Conditions. `me` is whom it happens to.
play:
  events:
    arrival:
      # `afterwards` turns this into a Condition for anyone who is not immune.
      - set: {me.kept_off: {from: cast.under, where: it == 'darkness', first: 1}}
        when: not me.goal and not me.in_darkness
      - do: conflict-start
        when: not me.goal
      - ask: "{me} is here already. If it has still to be [[power:summoning|summoned]], mark it so."
        when: me.eidolon and not me.companion and 'summoning' in me.summoner.holds and not me.away
    conflict-start:

    afterwards:
      - set: {me.away: true}
        when: me.eidolon and me.defeated
      - set: {me.summoner: me.likely_summoner}
        when: me.eidolon and not me.summoner
      - when: me.kept_off and 'darkness' not in me.blocked
        steps:
          - add: {me.conditions: "missing(me.kept_off, me.conditions)"}
          - set: {me.kept_off: "[]"}
            say: The [[condition:darkness]] covers {me} too.

    turn-start:
      - set: {me.breath: false, me.vortex: false, me.ended: false}
      # Commanding an Eidolon is its summoner's turn too.
      - {do: turn-start, for: me.commander}
    turn-end:
      - {do: turn-end, for: me.commander}

    # Needs `sort` and `extra`.
    begin-action:
      - refuse: "{me} is a [[term:goal]]. Someone else attempts it, with an [[action:achievement]]."
        when: me.goal
      - refuse: "{me} is [[ruling:wounds|defeated]], and takes no more turns."
        when: me.defeated
      - refuse: "{me} has to be [[power:summoning|summoned]] first."
        when: me.away
      - refuse: "{me} acts [[ruling:eidolon-turns|when commanded]], and {me.commander} is defeated."
        when: not extra and me.commander.defeated
      - when: extra
        steps:
          - refuse: The extra action that an [[term:awesome-tokens|Awesome Token]] buys cannot be a [[action:maneuver]].
            when: sort == 'maneuver'
          - refuse: A [[weakness:cowardly]] Eidolon cannot use [[term:awesome-tokens]] while it hides.
            when: me.cowed or me.hiding
          - {do: spend-tokens, with: {amount: 1, purpose: "'An extra action'"}}
          - set: {me.breath: false, me.vortex: false}
      - let: {just_arrived: me.fresh}
      - set: {cast.fresh: false}
      - do: acting
    acting:

    spend-tokens:
      - let: {owed: amount}
      - for_each: {from: [me, me.allies]}
        as: giver
        when: owed and giver.tokens
        steps:
          - let: {paid: "min(owed, giver.tokens)", owed: owed - paid}
          - remove: {giver.tokens: paid}
      - refuse: >-
          {purpose} takes {amount} [[term:awesome-tokens|Awesome]] {'Token' if amount == 1 else 'Tokens'}, and the side
          of {me} has {amount - owed}.
        when: owed
      - say: "{purpose} takes {amount} [[term:awesome-tokens|Awesome]] {'Token' if amount == 1 else 'Tokens'}."

    gain-charge:
      - let: {to_pool: amount}
      - do: earning-charge
        when: amount > 0
      - say: The [[term:charge-pool]] of {me} [[ruling:pool-capacity|has no room]] for all of it.
        when: me.charge + to_pool > me.charge_pool
      - add: {me.charge: to_pool}
    earning-charge:
    # For a reaction, which is then `entry`.
    reward:
      - say: "{entry} gives {me} {amount|Charge die|Charge dice}."
      - do: gain-charge

    check-powers:
      - for_each: powers
        as: power
        steps:
          - refuse: "{me} does not have {power}."
            when: power not in me.holds
          - refuse: "{power} can be used [[ruling:stacking-strike-powers|once in an action]]."
            when: power.activation and count(powers, power) > 1
      - let: {activated: {from: powers, where: it in me.active}}
      - refuse: >-
          While the [[power:magic-vortex]] lasts, nobody can use {activated} or any other Power that costs
          [[term:charge-pool|Charge dice]].
        when: activated and true in cast.vortex

    # Gives `cost`, for the Powers of a roll. Needs `guarded`.
    price-powers:
      - do: check-powers
      - let: {cost: 0}
      - when: activated
        steps:
          - run: price
            quiet: true
            with:
              powers: {from: [me.passive, activated]}
              conditions: me.under
              num-allies-to-guard: max(len(guarded), 1)
          - let: {cost: roll.cost}

    # Needs `cost`, `activated` and `shares`: whether an Eidolon may draw on its summoner.
    pay:
      - let: {at_hand: me.own_charge + (me.lender.own_charge if shares and me.lender else 0)}
      - refuse: >-
          Using {activated} costs {cost} [[term:charge-pool|Charge]] {'die' if cost == 1 else 'dice'}, and {me} has
          {at_hand}.
        when: cost > at_hand
      - {do: spend-charge, for: me.lender, with: {amount: cost - me.own_charge}, when: cost > me.own_charge}
      - {do: spend-charge, with: {amount: "min(cost, me.own_charge)"}}
    spend-charge:
      - remove: {me.stored: "max(amount - me.charge, 0)", me.charge: amount}

    # For a Strike or an Achievement.
    check-dice:
      - refuse: "{me} has {me.strike_at_hand} in the [[term:strike-pool]] to spend, not {strike}."
        when: strike > me.strike_at_hand
      - refuse: "{me} has {me.action} in the [[term:action-pool]] to spend, not {action}."
        when: action > me.action
    spend-dice:
      - remove: {me.lender.strike: "max(strike - me.strike, 0)", me.strike: strike, me.action: action}

    unmark-trait:
      - let: {owner: {from: [me, me.lender, me.allies], where: it.marked_traits, first: 1}}
      - refuse: A reroll takes a [[ruling:traits|marked]] [[term:trait]], and neither {me} nor an ally has one.
        when: not owner
      - remove: {owner.marked_traits: 1}
        say: "{owner} unmarks a [[term:trait]]."

    # Gives `last_skill`, and `rating` before any Powers.
    choose-skill:
      - refuse: "{me} has no [[term:skill]] rated {skill}. Choose from {me.ratings}, or 0 if no Skill applies."
        when: skill and skill not in me.ratings
      - let:
          marks: me.skill_total > 1 and skill in me.unmarked_skills
          last_skill: marks and len(me.marked_skills) + 1 >= me.skill_total
          rating: skill - count(me.holds, 'eidolon-skill-boost') if skill and me.eidolon else skill
    mark-skill:
      - add: {me.marked_skills: skill}
        when: marks
      - when: last_skill
        steps:
          - let: {as_charge: "min(free_charge, me.charge_pool - me.charge)"}
          - add: {me.charge: as_charge, me.strike: 2 - as_charge}
          - set: {me.marked_skills: "[]"}

    # Gives `helping`: those named, or else as many allies as `helpers` asks for.
    find-helpers:
      - let:
          able: {from: me.standing_allies, where: it.lender != me}
          helping: {from: named if named else able, first: "len(named) if named else max(helpers, combined)"}
      - refuse: "{me} has too few allies who can spend their turn to help."
        when: len(helping) < max(helpers, combined)
      - for_each: helping
        as: helper
        steps:
          - refuse: An [[term:eidolon]] can help, but cannot lead a combined action.
            when: me.eidolon
          - refuse: A summoner cannot combine an action with their own [[term:eidolon]].
            when: helper.lender == me
          - refuse: "{helper} is not an ally who can spend their turn to help."
            when: helper not in able
          - {do: turn-start, for: helper}
          - do: begin-action
            for: helper
            with: {extra: false, sort: "'achievement' if 'achievement' in doing else 'maneuver'"}
          - say: "{helper} spends their turn to help."
      - let: {team_powers: {from: helping.passive, where: it == 'squad-tactics'}}
      - let: {shared_light: {from: helping.passive, where: it == 'shining', first: 1}}
      - let: {giving: "[]"}
      - {do: draw-on-helpers, with: {spends: false}}
    # Checks that the helpers have the dice and, if `spends`, takes them. The first helper gives as many as they can.
    draw-on-helpers:
      - let: {action_owed: helper_action, strike_owed: helper_strike}
      - for_each: helping
        as: helper
        steps:
          - let:
              action_given: min(action_owed, helper.action - count(giving, helper), 2)
              strike_given: min(strike_owed, helper.strike)
              action_owed: action_owed - action_given
              strike_owed: strike_owed - strike_given
          - remove: {helper.action: action_given, helper.strike: strike_given}
            when: spends
      - refuse: >-
          The helpers do not have that many dice to add. Each gives [[ruling:helpers-dice|at most 2]]
          [[term:action-pool|Action dice]].
        when: helping and (action_owed or strike_owed)

    # Needs `number`, `by`, `meant_for` and `by_strike`.
    wound:
      - let: {taken: "min(number, me.wound_circles - me.wounds)", left_behind: "[]"}
      - when: taken > 0
        steps:
          - add: {me.wounds: taken}
            say: "{me} takes {taken|Wound|Wounds}."
          - do: wounded
            for: {from: cast, where: not it.out or it == me}
            with: {victim: me}
          - {do: inflict, with: {given_conditions: left_behind}, when: left_behind}
          - do: fall
            when: me.defeated and not me.away
    wounded:
    fall:
      - set: {me.vortex: false, me.away: me.eidolon}
        say: "{me} is [[ruling:wounds|defeated]]."
      - ask: Nobody on that side is left standing. Unless more arrive, the [[term:conflict]] is over.
        offer: end-of-conflict
        when: not me.standing_allies
    banish:
      - let: {stays: me.companion and 'unbreakable-bond' in me.summoner.holds}
      - say: "[[power:unbreakable-bond]] keeps {me} from being banished."
        when: stays
      - when: not stays and not me.away
        steps:
          - set: {me.wounds: me.wound_circles}
            say: "{me} is banished to its home world."
          - do: fall
    heal:
      - when: me.wounds
        steps:
          - remove: {me.wounds: 1}
            say: "{me} heals 1 [[term:wound-circles|Wound]]."
          - set: {me.away: false}
            when: me.companion

    # Needs `given_conditions` and `by`.
    inflict:
      - let: {landed: false}
      - for_each: given_conditions
        as: condition
        steps:
          - say: "{me} is {condition} already, and it does not stack."
            when: condition in me.conditions
          - when: condition in me.blocked and condition not in me.under
            steps:
              - say: "{me} is immune to {condition}."
              - add: {me.kept_off: condition}
                when: condition == 'darkness'
          - when: condition not in me.blocked and condition not in me.conditions
            steps:
              - add: {me.conditions: condition}
                say: "{me} is now {'in ' if condition == 'darkness' else ''}{condition}."
              - let: {landed: true}
      - do: afflicted
        when: landed and by in me.foes
    afflicted:
