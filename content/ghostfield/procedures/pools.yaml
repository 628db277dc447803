procedures:
  use-power:
    name: Paying for Powers
    explains: ["action:power", "term:charge-power"]
    inputs:
      powers:
        type: entries
        of: "kind:power,weapon-effect,weakness,passion"
        offer: "activation:action,boost"
        example: poison
      conditions: {type: entries, of: "kind:condition", label: Your Conditions}
      target: {type: choice, values: [individual, squad, swarm]}
      eidolon-level: &level
        label: Eidolon's level
        min: 0
        max: 5
        example: 2
        rule: An [[term:eidolon]]'s level is 0 to 5.
        shown_when: "'summoning' in powers"
      target-eidolon-level: {<<: *level, label: Target Eidolon's level, shown_when: "'banishment' in powers"}
      extra-target: {label: Extra targets, min: 0, example: 1, shown_when: "'toxic-blast' in powers"}
      given: {label: Charge dice to give, min: 1, default: 1, shown_when: "'super-combo-strike' in powers"}
      target-conditions: {type: entries, of: "kind:condition", side: foe, label: Target's Conditions, folded: true}
      target-powers:
        type: entries
        of: "kind:power,weapon-effect,weakness"
        offer: "immune_to:blinded,diseased,hexed,poisoned,weakened"
        side: foe
        label: Target's Powers
        folded: true
    steps:
      - do: own-powers
      - do: foe-powers
      - let: {actions: 0, on_body: false, on_soul: false, inflicted: "[]"}
      - for_each: own
        when: entry.activation == 'action'
        steps:
          - let:
              actions: actions + 1
              on_body: on_body or 'body' in entry.keywords
              on_soul: on_soul or 'soul' in entry.keywords
          # The Powers that inflict a Condition and lack this keyword reach past the one target.
          - let: {inflicted: entry.inflicts}
            when: "'individual' in entry.keywords"
          - refuse: >-
              {entry} has the [[keyword:individual]] keyword. It takes [[power:mass-effect]] to reach a {target}.
            when: "'individual' in entry.keywords and target != 'individual' and 'mass-effect' not in own"
          - refuse: "{entry} does not work on a {target}, even with [[power:mass-effect]]."
            when: entry.id == 'rise-of-the-phoenix' and target != 'individual'
          - refuse: "{entry} cannot [[keyword:healing|heal]] someone who is [[condition:diseased]]."
            when: >-
              entry.id == 'life-drain' and 'diseased' in own or entry.id == 'rise-of-the-phoenix' and 'diseased' in foe
      - refuse: An action pays for one [[action:power|Action Power]], not {actions}.
        when: actions > 1
      - for_each: foe
        steps:
          - refuse: "{entry} makes the target immune to Powers with the {entry.resists} keyword."
            when: on_body and 'body' in entry.resists or on_soul and 'soul' in entry.resists
          - refuse: "{entry} makes the target [[ruling:body-resistance|immune]] to {inflicted}."
            when: inflicted and not missing(inflicted, entry.immune_to)
      - let: {usable: "['action', 'strike', 'maneuver', 'achievement']"}
      - do: pay
    result: {value: cost, label: Charge dice to pay}
    showcase:
      condition:hexed:
      power:mass-effect: {powers: shield}
      power:natural-summoner: {powers: summoning, eidolon-level: 4}
      power:summoning: {powers: summoning}
      power:banishment: {powers: banishment}
      power:toxic-blast: {powers: toxic-blast}
      power:soul-resistance: {powers: poison, conditions: hexed}
      power:eidolon-soul-resistance: {powers: poison, conditions: hexed}

  catch-your-breath:
    name: Catching Your Breath
    explains: ["action:catching-your-breath"]
    inputs:
      held: {label: Action dice held, min: 0, example: 1}
      defense: {label: Defense before Powers, min: 1, default: 2}
      capacity: &capacity {label: Action capacity before Powers, min: 0, default: 6, folded: true}
    steps:
      - do: own-powers
      - &action-pool
        let: {action_pool: capacity}
        modified_by: own
        say: Your [[term:action-pool]] holds {action_pool}.
      - &within-capacity
        refuse: This [[term:action-pool]] holds at most {action_pool|die|dice}.
        when: held > action_pool
      - let: {element_dealt: "'none'"}
      - let: {defense: defense}
        modified_by: own
        say: Your [[term:defense]] is {defense}.
      - let: {guarded: defense + (defense < 6)}
        say: >-
          Until your next action, your [[term:defense]] counts as {guarded}. The bonus
          [[ruling:defense-cap|stops at 6]].
      - let:
          half: (action_pool + 1) // 2
          recovered: min(half, action_pool - held)
        say: >-
          Half of {action_pool}, [[ruling:half-action-pool|rounded up]], is {half}. As your turn ends you recover
          {recovered}, and hold {held + recovered}.
    result: {value: recovered, label: Action dice recovered}
    showcase:
      power:eidolon-stamina: {capacity: 2, held: 0}

  end-of-conflict:
    name: End of a Conflict
    explains: ["term:conflict"]
    inputs:
      held: {label: Action dice held, min: 0, example: 2}
      strike: {label: Strike dice held, min: 0, example: 5}
      charge: {label: Charge dice held, min: 0, example: 3}
      keep-charge: {type: flag, label: "Token: keep all Charge dice", folded: true}
      refill: {type: flag, label: "Token: refill the Action Pool", folded: true}
      keep-strike: {type: flag, label: "Token: keep up to 3 Strike dice", folded: true}
      capacity: *capacity
      powers: {type: entries, of: "kind:power,weapon-effect,weakness,passion", folded: true}
    steps:
      - do: own-powers
      - *action-pool
      - *within-capacity
      - let: {tokens: keep_charge + refill + keep_strike}
      - say: Spend {tokens} [[term:awesome-tokens|Awesome]] {'Token' if tokens == 1 else 'Tokens'}.
        when: tokens
      - let: {strike_after: "min(strike, 3)"}
        when: keep_strike
        say: "{strike_after|die stays|dice stay} in the [[term:strike-pool]]."
      - let:
          moved: min(strike - strike_after, action_pool - held)
          action_after: held + moved
        say: >-
          {moved|die moves|dice move} from the [[term:strike-pool]] to the [[term:action-pool]], and
          {strike - strike_after - moved|is|are} discarded.
      - let: {action_after: action_pool}
        when: refill
        say: The [[term:action-pool]] refills to {action_pool}.
      - let: {charge_after: charge if keep_charge else (charge + 1) // 2}
        say: The [[term:charge-pool]] keeps {'all' if keep_charge else 'half, rounded up:'} {charge_after|die|dice}.
      - say: Conditions end, [[ruling:weapon-conditions|except a weapon's]]. Marked [[term:skill]]s stay marked.
    result: {value: action_after, label: Action dice afterwards}

  disarm:
    name: Being disarmed
    explains: ["power:soulbound-weapon", "power:improved-grip"]
    inputs:
      slots:
        label: Slots in each weapon
        min: 1
        max: 4
        default: 1
        example: 2
        rule: A [[power:soulbound-weapon]] has 1 slot, and up to 4 with [[power:weapon-upgrade]].
      weapons:
        label: Weapons lost
        min: 1
        max: 3
        default: 1
        rule: A character has 1 to 3 [[power:soulbound-weapon]]s.
      powers: {type: entries, of: "kind:power,weapon-effect,weakness,passion", folded: true}
    steps:
      - do: own-powers
      - let: {dice: 2 * slots + 2 * (weapons - 1)}
        say: Twice the slots [[ruling:disarm-roll|of one weapon]], plus 2 for each further weapon, is {dice} dice.
      - do: lose-dice
      - roll: rolled
        sides: 6
        tally: {successes: face >= 3, sixes: face == 6}
        say: >-
          Roll {rolled|die|dice}: gain {successes - sixes} [[term:strike-pool|Strike]] and {sixes}
          [[term:charge-pool|Charge]].
      - let: {retrieval: 8}
        modified_by: own
        say: This weapon is easier to get back.
      - say: Getting a weapon back is a [[term:goal]] of difficulty {retrieval}.
    result: {value: successes, label: Dice gained, nouns: [die, dice]}
    showcase:
      weapon-effect:returning:

  crazy-action:
    name: A Crazy Eidolon's action
    explains: ["weakness:crazy"]
    steps:
      - roll: d6
        tally: {shown: face}
        say: Roll a die for the [[weakness:crazy]] Eidolon.
      - say: If it cannot take that action, it takes [[action:catching-your-breath]].
    outcomes:
      maneuver: {when: shown <= 3}
      strike: {when: shown == 4}
      power: {when: shown == 5}
      choice: {label: Summoner's choice}
