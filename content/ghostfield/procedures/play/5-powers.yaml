# What Powers do. `me` holds the Power, which is `entry`. On `used`, `aimed` are its targets.
play:
  reactions:
    # Conditions come from each Power's own fields.
    kind:power activation:action:
      used:
        - {do: inflict, for: aimed, with: {given_conditions: entry.inflicts, by: me}, when: entry.inflicts}
        - {do: inflict, for: aimed, with: {given_conditions: entry.grants, by: "''"}, when: entry.grants}
        - for_each: aimed
          as: mark
          when: entry.removes
          steps:
            - let: {removed: {from: mark.under, where: it in entry.removes}}
            - remove: {mark.conditions: removed, mark.kept_off: removed}
              when: removed
              say: "{mark} is free of {removed}."

    id:nightvision,empower,quicken,shield,refresh,restore kind:power:
      aim:
        - let: {aimed: "targets if targets else [me]"}
    id:aura-of-decay,aura-of-weakness,poison-cloud:
      aim:
        - let: {aimed: {from: me.foes, where: not it.out_of_reach}, needs_target: false}
    id:conjure-darkness,brighten:
      aim:
        - let: {aimed: {from: cast, where: not it.goal}, needs_target: false}
    id:magic-vortex,spawn-critters,spontaneous-gating:
      aim:
        - let: {aimed: "[]", needs_target: false}
    power:toxic-blast:
      aim:
        - let: {most: len(cast)}

    power:refresh:
      used:
        - add: {aimed.action: 4}
          say: The [[term:action-pool]] of {aimed} gains up to 4 dice.

    power:body-drain:
      used:
        - for_each: aimed
          as: mark
          steps:
            - let: {drained: "min(mark.action, 3)"}
            - remove: {mark.action: drained}
            - add: {me.action: drained}
              say: "{me} drains {drained|Action die|Action dice} from {mark}."

    power:life-drain:
      used:
        - {do: wound, for: aimed, with: {number: 1, by: me, meant_for: "''", by_strike: false}}
        - do: heal

    power:life-transfer:
      aim:
        - let: {most: 2, patient: {from: targets, where: it != target, first: 1}}
        - refuse: "{entry} has 2 targets: first its victim, and then the ally who heals."
          when: len(targets) != 2
        - for_each: patient
          steps:
            - refuse: The one whom {entry} heals is another ally who is present, or one of your [[term:eidolon]]s.
              when: it not in me.allies or it.away and it not in me.eidolons
            - refuse: "{entry} cannot [[keyword:healing|heal]] someone who is [[condition:diseased]]."
              when: "'diseased' in it.in_force"
      used:
        - {do: wound, for: target, with: {number: 1, by: me, meant_for: "''", by_strike: false}}
        - {do: heal, for: patient}

    power:rise-of-the-phoenix:
      aim:
        - let: {aimed: {from: targets if targets else me.allies, where: targets or it.defeated}, reaches_absent: true}
        - refuse: "{entry} works only on someone who is [[ruling:wounds|defeated]]."
          when: false in aimed.defeated
      used:
        - {do: heal, for: aimed}
        - set: {aimed.away: false}
          say: "{aimed} can take part again."

    power:banishment:
      aim:
        - refuse: "{entry} works only on an [[term:eidolon]]."
          when: false in aimed.eidolon
      used:
        - {do: banish, for: aimed}

    power:summoning:
      aim:
        - let: {aimed: targets if targets else me.eidolons, reaches_absent: true}
        # An Eidolon that is not in the cast is only paid for.
        - let: {needs_target: aimed}
        - for_each: aimed
          when: len(aimed) == 1
          steps:
            - refuse: Only an [[term:eidolon]] that is bound to {me} can be summoned.
              when: not it.eidolon or it not in me.allies
            - refuse: "{it} cannot return until at least 1 of its [[term:wound-circles|Wounds]] is healed."
              when: it.defeated
        - refuse: A summoner has 1 [[term:eidolon]] here at a time. Dismiss {me.summoned_eidolons} first.
          when: me.summoned_eidolons
      used:
        - ask: Add the [[term:eidolon]] to the cast.
          when: not aimed
        - for_each: aimed
          as: called
          steps:
            - set: {called.away: false, called.summoner: me}
              say: "{called} appears."
            - do: summoning
            - set: {called.summoned: true}
    power:battlefield-summoning:
      summoning:
        - add: {called.strike: called.level}
          when: not called.summoned
          say: "{entry} gives it {called.level|Strike die|Strike dice}."
    power:charged-summoning:
      summoning:
        - add: {called.charge: called.level}
          when: not called.summoned
          say: "{entry} gives it {called.level|Charge die|Charge dice}."
    power:warfare-summoning:
      summoning:
        - set: {called.fresh: true}
          say: "{entry} lets it take 1 action at once."

    power:super-combo-strike:
      aim:
        - let: {aimed: "targets if targets else me.standing_allies if len(me.standing_allies) == 1 else []"}
        - refuse: "{entry} adds to the [[action:strike]] of an ally."
          when: missing(aimed, me.allies)
      used:
        - let: {lent: {from: activated, where: "it.activation == 'strike' and it not in aimed.combo_powers"}}
        - add: {aimed.combo: given, aimed.combo_powers: lent}
          say: >-
            The next [[action:strike]] of {aimed} has {given|Bonus die|Bonus dice} more{', and ' if lent else ''}{lent}.

    power:magic-vortex:
      used:
        - set: {me.vortex: true}
          say: Until {me} next acts, [[ruling:magic-vortex|nobody]] can use a Power that costs Charge dice.

    power:spawn-critters:
      used:
        - join: stat-block:critters
          say: A swarm of [[stat-block:critters]] joins the side of {me}.

    power:spontaneous-gating:
      used:
        - ask: A gate stands open for 3 rounds, counting from round {round}. The GM says who goes through it.

    power:guard:
      after-maneuver:
        - refuse: "{entry} covers allies who are in the [[term:conflict]]."
          when: missing(guarded, me.standing_allies)
        - set: {me.guarding: {from: ["missing(me.guarding, guarded)", guarded]}}
          say: "{me} guards {guarded}."
      redirect:
        - let: {victim: me}
          when: victim == mark and mark in me.guarding
          say: "{entry} turns the [[action:strike]] from {mark} to {me}."
      struck:
        - set: {me.guard_ends: true}
          when: victim == me and me.guarding
      afterwards:
        - set: {me.guarding: "[]", me.guard_ends: false}
          when: me.defeated
      turn-start:
        - set: {me.guarding: "[]", me.guard_ends: false}
          when: me.guard_ends
          say: "{entry} [[ruling:guard-duration|ends]]."

    power:eidolon-auto-guard:
      redirect:
        - let: {victim: me}
          when: victim == mark and mark == me.summoner
          say: "{entry} turns the [[action:strike]] from {mark} to {me}."

    power:auto-refresh:
      # It is used at the start only if the Maneuver needs the dice. Otherwise fewer would fit.
      before-maneuver:
        - let: {refreshes_early: spent > me.action_at_hand}
        - &refresh
          add: {me.action: 4}
          when: refreshes_early
          say: "{entry} adds up to 4 dice to the [[term:action-pool]]."
      after-maneuver:
        - {<<: *refresh, when: not refreshes_early}

    power:blink:
      targeted:
        - refuse: "{me} has vanished by {entry}, and returns when their turn starts."
          when: me.vanished
        # A file need not keep to rounds, so only an extra action is held to the one Strike that each allows.
        - refuse: By {entry}, only 1 [[action:strike]] in each round can be made on {me}.
          when: doing == 'strike' and extra and me.struck_in == round
      struck:
        - set: {me.vanished: true, me.struck_in: round}
          when: victim == me
          say: After this, {me} vanishes by {entry}.
      turn-start:
        - set: {me.vanished: false}
          when: me.vanished
          say: "{me} returns."

    power:stream-of-power:
      turn-start:
        - {do: reward, with: {amount: 2}}

    power:leadership:
      # The shared dice go to the first helper.
      share-dice:
        - let:
            strike_shared: min(share_strike, strike_gained)
            charge_shared: min(share_charge, charge_gained)
            receiver: {from: helping, first: 1}
        - say: "{entry} passes {strike_shared} Strike and {charge_shared|Charge die|Charge dice} to {receiver}."
        - {do: receive-dice, for: receiver, with: {strike_gained: strike_shared, charge_gained: charge_shared}}
        - let: {strike_gained: strike_gained - strike_shared, charge_gained: charge_gained - charge_shared}

    power:superior-power-control:
      struck-out:
        - ask: >-
            With {entry}, {me} may still add a Strike Power. Take the turn again with both Powers, and keep the faces
            that fell.
          when: not hits and entry not in activated and me.own_charge > 2 and 'strike' in me.active.activation

    power:improved-grip:
      gripping:
        - let: {denied: true}
          when: deny
          say: With {entry}, {me} keeps hold of every weapon and rolls nothing.

  figures:
    summoned_eidolons: {from: me.eidolons, where: not it.out and (it.summoned or it.companion)}

  events:
    summoning:
