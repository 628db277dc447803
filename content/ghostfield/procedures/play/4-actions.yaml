# The other actions: Powers, resting, weapons, Eidolons, and the start and end of a Conflict.
play:
  actions:
    use-power:
      label: Use a Power
      rule: action:power
      free: &is-free extra or me.fresh
      offered: "'action' in me.active.activation"
      targets:
        among:
          from: cast
          where: >-
            it in me.eidolons if 'summoning' in powers else it.defeated if 'rise-of-the-phoenix' in powers
            else not it.out_of_reach or it == me or it in me.eidolons and 'life-transfer' in powers
        most: >-
          0 if missing(powers, ['aura-of-decay', 'aura-of-weakness', 'poison-cloud', 'conjure-darkness', 'brighten',
          'magic-vortex', 'spawn-critters', 'spontaneous-gating']) != powers
          else len(cast) if 'toxic-blast' in powers else 2 if 'life-transfer' in powers
          else 4 if 'mass-effect' in powers and 'extendable' in powers.keywords else 1
        suggest:
          from: >-
            [] if not powers else me.eidolons if 'summoning' in powers
            else [me] if powers.grants or 'refresh' in powers or 'restore' in powers
            else me.allies if 'super-combo-strike' in powers or 'rise-of-the-phoenix' in powers else me.foes
          where: it.defeated if 'rise-of-the-phoenix' in powers else not it.out_of_reach or it in me.eidolons
          first: 1
      inputs:
        powers:
          among:
            from: me.active
            where: >-
              it.activation == 'action' or it == 'mass-effect'
              or it.activation == 'strike' and 'super-combo-strike' in powers
          suggest: me.action_powers if len(me.action_powers) == 1 else []
        given: {shown_when: "'super-combo-strike' in powers"}
        eidolon-level: {shown_when: "'summoning' in powers and not me.eidolons"}
        extra: &extra {label: Spend an Awesome Token to make this an extra action, type: flag, folded: true}
      first: &begin-power
        - {do: begin-action, with: {sort: "'power'"}}
      steps:
        - do: use-power

    summon:
      label: Summon
      free: extra
      offered: false
      targets: {among: me.eidolons}
      inputs: {level: , extra: *extra}
      first: *begin-power
      steps:
        - let: {powers: {from: me.holds, where: it == 'summoning', first: 1}, given: 1, eidolon_level: level}
        - refuse: It takes the [[power:summoning]] Power to call an [[term:eidolon]].
          when: not powers
        - do: use-power

    catch-your-breath:
      rule: action:catching-your-breath
      free: *is-free
      offered: not me.goal
      inputs: {extra: *extra}
      first: &begin-other
        - {do: begin-action, with: {sort: "'other'"}}
      steps:
        - run: catch-your-breath
          with:
            held: me.action
            capacity: me.action_pool
            defense: max(me.defense + me.goal_defense, 1)
            powers: {from: me.passive, where: it.kind == 'weapon-effect'}
            conditions: me.conditions
        - add: {me.action: roll.recovered}
        - set: {me.breath: true}

    switch-weapon:
      label: Switch weapon
      rule: action:switch-soulbound-weapon
      free: extra or 'quickdraw' in me.holds
      offered: len(me.weapon_numbers) > 1
      folded: true
      inputs:
        weapon:
          among: {from: me.weapon_numbers, where: it != me.wielding}
          start: 2 if me.wielding == 1 else 1
        extra: *extra
      first:
        - {do: begin-action, with: {sort: "'other'"}, when: "'quickdraw' not in me.holds or me.out"}
      steps:
        - refuse: "{me} has no [[power:soulbound-weapon]] {weapon} to hand."
          when: weapon not in me.weapon_numbers or weapon in me.disarmed
        - set: {me.wielding: weapon}
          say: "{me} takes up weapon {weapon}."
        - say: With [[power:quickdraw]], that takes no action.
          when: "'quickdraw' in me.holds"

    imbue:
      label: Imbue a weapon
      rule: power:immediate-imbuement
      free: extra
      offered: "'immediate-imbuement' in me.holds"
      folded: true
      targets:
        label: Whose weapon
        among: {from: [me, me.standing_allies], where: it.weapon_numbers}
        suggest: me
      inputs:
        placed: {label: Effects to place, type: entries, of: "kind:weapon-effect -id:ultimate-weapon"}
        replaced:
          label: Effects to take off
          type: entries
          of: "kind:weapon-effect"
          among: {from: [me.weapon_in_hand, me.standing_allies.weapon_in_hand]}
        extra: *extra
      first: *begin-other
      steps:
        - refuse: It takes [[power:immediate-imbuement]] to change a weapon during a [[term:conflict]].
          when: "'immediate-imbuement' not in me.holds"
        - let: {owner: target if target else me}
        - do: imbue

    disarm:
      label: Be disarmed
      rule: term:awesome-tokens
      free: true
      offered: missing(me.weapon_numbers, me.disarmed)
      folded: true
      # A foe may be the one who acts, with the wielder as the target.
      targets: {most: 0}
      inputs:
        weapons: {up_to: len(me.weapon_numbers), shown_when: len(me.weapon_numbers) > 1}
        deny: {label: Deny it with Improved Grip, type: flag, start: true, shown_when: "'improved-grip' in me.holds"}
      steps:
        - let: {denied: false}
        - {do: disarming, for: target if target else me}
        - {do: spend-tokens, with: {amount: 1, purpose: "'Disarming'"}, when: target and not denied}
        - ask: The GM spends 1 [[term:awesome-tokens|Awesome Token]] on this, during a foe's [[action:maneuver]].
          when: not target and not denied

    crazy-action:
      label: Roll for its action
      rule: weakness:crazy
      free: true
      offered: "'crazy' in me.holds"
      first:
        - refuse: Only a [[weakness:crazy]] Eidolon rolls for its action.
          when: "'crazy' not in me.holds"
        - refuse: The action of {me} has been rolled already.
          when: me.urge != 'none'
      steps:
        - run: crazy-action
        - set: {me.urge: roll.outcome}

    dismiss:
      label: Dismiss an Eidolon
      rule: term:eidolon
      free: true
      offered: me.eidolons
      folded: true
      targets: &present-eidolons
        among: {from: me.eidolons, where: not it.out}
        suggest: {from: me.eidolons, where: not it.out, first: 1}
      steps:
        - let: {leaving: {from: targets if targets else me.eidolons, where: it in me.eidolons and not it.out}}
        - refuse: "{me} has no such [[term:eidolon]] here to dismiss."
          when: not leaving
        - set: {leaving.away: true, leaving.summoned: true}
          say: "{leaving} leaves unhurt, and can return as it is now."

    take-wounds:
      label: Take Wounds
      rule: term:wound-circles
      free: true
      offered: not me.goal
      folded: true
      inputs: {wounds: {suggest: 1}}
      steps:
        - {do: wound, with: {number: wounds, by: "''", meant_for: me, by_strike: false}}

    award-token:
      label: Award a token for a Maneuver
      rule: term:awesome-tokens
      free: true
      offered: not me.goal
      folded: true
      steps:
        - do: earn-token

    sacrifice:
      rule: action:sacrifice
      free: true
      offered: me.rules == 'character'
      folded: true
      targets: {label: Goal, among: {from: cast, where: it.open_goal}}
      steps:
        - refuse: Only a player character can make a [[action:sacrifice]].
          when: me.rules != 'character'
        - refuse: A [[action:sacrifice]] achieves 1 [[term:goal]].
          when: len(targets) > 1 or target and not target.open_goal
        - set: {targets.achieved: true}
        - ask: >-
            The [[term:goal]] is achieved with no roll. {me} vanishes, now or when the [[term:conflict]] ends, and
            the GM says whether that is for good.

    end-of-conflict:
      label: End the Conflict
      rule: term:conflict
      free: true
      offered: not me.goal and not me.ended
      whole_cast: true
      folded: true
      inputs:
        keep-charge: &benefit {folded: false, shown_when: not whole_cast}
        refill: *benefit
        keep-strike: *benefit
        lost: {label: The players lost, type: flag, shown_when: cast.disarmed}
      steps:
        - refuse: The [[term:conflict]] has already ended for {me}.
          when: me.ended
        # For the whole cast, a benefit goes to each member who has a token left for it.
        - let:
            keeps_charge: keep_charge and (not whole_cast or me.tokens > 0)
            refills: refill and (not whole_cast or me.tokens > keeps_charge)
            keeps_strike: keep_strike and (not whole_cast or me.tokens > keeps_charge + refills)
            benefits: keeps_charge + refills + keeps_strike
        - {do: spend-tokens, with: {amount: benefits, purpose: "'That'"}, when: benefits}
        - run: end-of-conflict
          quiet: true
          with:
            held: me.action
            strike: me.strike
            charge: me.charge
            capacity: me.action_pool
            keep-charge: keeps_charge or me.glorious
            refill: refills
            keep-strike: keeps_strike
        - set: {me.action: roll.action_after, me.strike: roll.strike_after, me.charge: roll.charge_after}
          when: not me.eidolon
          say: >-
            {me} moves {roll.moved|Strike die|Strike dice} to the [[term:action-pool]], and keeps
            {'all' if keeps_charge or me.glorious else 'half'} of the
            [[term:charge-pool]]{', by Glory' if me.glorious else ''}.
        - set: {me.action: me.action_pool, me.strike: 0, me.charge: 0}
          when: me.eidolon
          say: The [[term:action-pool]] of {me} refills, and its other pools empty.
        - set: {me.away: me.defeated or not me.companion and (me.away or me.summoned)}
          when: me.eidolon
        - set: {me.disarmed: "[]"}
          when: not lost and (not me.defeated or me.standing_allies)
        - set:
            me.conditions: "[]"
            me.kept_off: "[]"
            me.tokens: 0
            me.goal_defense: 0
            me.breath: false
            me.vortex: false
            me.vanished: false
            me.struck_in: 0
            me.guarding: "[]"
            me.guard_ends: false
            me.combo: 0
            me.combo_powers: "[]"
            me.feared: "''"
            me.glorious: false
            me.imbuing: 0
            me.summoned: false
            me.fresh: false
            me.cowed: false
            me.hiding: false
            me.urge: "'none'"
            me.last_action: "'other'"
            me.ended: true
        - ask: The GM says which of the remaining [[term:goal]]s the winners have achieved.
          when: true in cast.open_goal and count(cast.ended, true) + count(cast.goal, true) == len(cast)

    start-of-conflict:
      label: Start a new Conflict
      rule: term:conflict
      free: true
      offered: me.ended
      whole_cast: true
      folded: true
      steps:
        - set: {me.ended: false}
        - do: conflict-start

  figures:
    action_powers: {from: me.active, where: it.activation == 'action'}
    weapon_in_hand: {from: me.holds, where: it.kind == 'weapon-effect'}
