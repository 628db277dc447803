# The longer steps of the actions in 4-actions.yaml: using a Power, being disarmed, and imbuing a weapon.
play:
  events:
    use-power:
      - do: check-powers
      - let: {main: {from: activated, where: it.activation == 'action'}}
      - refuse: Choose 1 [[action:power|Action Power]].
        when: len(main) != 1
      - for_each: activated
        as: power
        when: power not in main and power != 'mass-effect'
        steps:
          - refuse: "{power} is part of a roll, and cannot be used with {main}."
            when: "'super-combo-strike' not in main or power.activation != 'strike'"
      # A Power's `aim` may change these. `checked` are the targets whose Type and immunities can rule it out.
      - let:
          aimed: targets if targets else me.standing_foes if len(me.standing_foes) == 1 else []
          most: 4 if 'mass-effect' in activated and 'extendable' in main.keywords else 1
          needs_target: true
          reaches_absent: false
      - {do: aim, entries: main}
      - let: {checked: {from: aimed, where: needs_target, first: 1 if 'life-transfer' in main else len(aimed)}}
      - when: needs_target
        steps:
          - refuse: Choose a target for {main}.
            when: not aimed
          - refuse: >-
              {main} reaches {most|target|targets} here, not {len(aimed)}. [[power:mass-effect]] takes an
              [[keyword:extendable]] Power to 3 more.
            when: len(aimed) > most
      - say: "{me} uses {activated}."
      - for_each: checked
        as: mark
        steps:
          - refuse: "{mark} is not in the [[term:conflict]]."
            when: mark.goal or mark.out and not reaches_absent
          - {do: targeted, for: mark, when: mark in me.foes}
          - run: use-power
            quiet: true
            with:
              <<: &user {powers: {from: [me.passive, activated]}, conditions: me.under}
              target: mark.type
              target-powers: mark.defending_with
              target-conditions: mark.under
              eidolon-level: mark.level
              target-eidolon-level: mark.level
              extra-target: len(aimed) - 1
      - {run: use-power, quiet: true, with: {<<: *user, eidolon-level: eidolon_level}, when: not checked}
      - let: {cost: roll.cost}
      - do: pay
        with: {shares: true}
        say: "It costs {cost} [[term:charge-pool|Charge]] {'die' if cost == 1 else 'dice'}."
      - say: "[[condition:hexed]] adds 1 of those for each Power."
        when: "'hexed' in me.in_force"
      - {do: used, entries: main}
    aim:
    used:

    disarming:
      - let:
          lost_weapons:
            from: [me.wielding, "missing(me.weapon_numbers, [me.wielding])"]
            where: it in me.weapon_numbers and it not in me.disarmed
            first: weapons
      - refuse: "{me} does not have {weapons} [[power:soulbound-weapon]] to lose."
        when: len(lost_weapons) < weapons
      - do: gripping
      - when: not denied
        steps:
          - run: disarm
            with: {slots: "min(1 + count(me.holds, 'weapon-upgrade'), 4)", powers: me.passive, conditions: me.under}
          - add: {me.disarmed: lost_weapons, me.strike: roll.successes - roll.sixes}
          - {do: gain-charge, with: {amount: roll.sixes}}
    gripping:

    imbue:
      - refuse: "{owner} has no [[power:soulbound-weapon]] in hand for {me} to work on."
        when: >-
          owner != me and owner not in me.standing_allies
          or owner.wielding not in owner.weapon_numbers or owner.wielding in owner.disarmed
      - refuse: Choose the effects to place.
        when: not placed
      - refuse: That weapon does not have {missing(replaced, owner.weapon_in_hand)}.
        when: missing(replaced, owner.weapon_in_hand)
      - refuse: A weapon with [[weapon-effect:ultimate-weapon]] can be changed only if the GM allows it. Do so by hand.
        when: "'ultimate-weapon' in owner.weapon_in_hand"
      - let: {effects: {from: ["missing(owner.weapon_in_hand, replaced)", placed]}, filled: 0, involved: 0}
      - for_each: effects
        as: effect
        steps:
          - refuse: A weapon holds {effect} [[ruling:repeated-effects|only once]].
            when: count(effects, effect) > 1
          - refuse: "{effect} fills {effect.slots} slots, so placing it takes [[power:soulsmith]] {effect.slots}."
            when: effect in placed and effect.slots > max(count(me.holds, 'soulsmith'), 1)
          - let: {filled: filled + effect.slots, involved: involved + (effect.slots if effect in placed else 0)}
      - let: {room: "1 + count(owner.holds, 'weapon-upgrade')"}
      - refuse: Those effects fill {filled} slots, and the weapon has {room}.
        when: filled > room
      - when: owner != me
        steps:
          - {do: turn-start, for: owner, say: "{owner} spends their turn on it too."}
          - {do: turn-end, for: owner}
      - let: {needed: "1 if count(me.holds, 'immediate-imbuement') > 1 else involved"}
      - add: {me.imbuing: 1}
        say: "[[power:immediate-imbuement]] takes {needed|action|actions} for this, and {me} has spent {me.imbuing}."
      - when: me.imbuing >= needed
        steps:
          - {set: {owner.first_weapon: effects}, when: owner.wielding == 1}
          - {set: {owner.second_weapon: effects}, when: owner.wielding == 2}
          - {set: {owner.third_weapon: effects}, when: owner.wielding == 3}
          - set: {me.imbuing: 0}
            say: The weapon now has {effects}.
