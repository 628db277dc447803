# Who can take part in a Conflict, and what each of them keeps track of.
play:
  sides: {players: Players, foes: Foes}
  # These refuse mixtures of Powers that the creation rules forbid. In a Conflict, the GM may hand out anything.
  unchecked: [own-powers, foe-powers]

  members:
    character:
      side: players
      holds: [passion, powers]
      values:
        <<: &from-powers {power_defense: defense - base_defense, power_charge: charge_pool - base_charge_pool}
        ratings: "[5, 4, 3]"
    eidolon:
      side: players
      holds: [powers, weakness]
      values: *from-powers
    enemy:
      side: foes
      of: "kind:stat-block"
      leave_out: {powers: entry.suggested, skills: entry.suggested}
      holds: [powers, weakness]
      values:
        <<: *from-powers
        ratings: >-
          [skill_rating, max(skill_rating - 1, 2), max(skill_rating - 2, 2)] if len(skills) == 3 else [skill_rating]
    goal:
      side: players
      of: "kind:goal-difficulty"

  state:
    wound_circles: {label: Wound Circles, <<: &figure {min: 0, folded: true, shown_when: not me.goal}}
    defense: {<<: *figure, folded: false}
    action_pool: {label: Action Pool capacity, <<: *figure}
    charge_pool: {label: Charge Pool capacity, <<: *figure}
    action: {start: me.action_pool, max: me.action_pool, <<: &counter {min: 0, shown_when: not me.goal}}
    strike: *counter
    charge: {max: me.charge_pool, <<: *counter}
    wounds: {max: me.wound_circles, <<: *counter}
    tokens: {label: Tokens, <<: *counter}
    conditions: {type: entries, of: "kind:condition", held: true, shown_when: not me.goal}
    marked_skills:
      label: Marked Skills
      type: numbers
      among: me.ratings
      option: >-
        {'' if me.rules != 'character' else me.best_skill if it == 5 else me.second_skill if it == 4 else
        me.third_skill} ({it})
      shown_when: me.skill_total > 1
    marked_traits: {label: Marked Traits, min: 0, max: 3, folded: true, shown_when: me.rules == 'character'}
    type: {type: choice, values: [individual, squad, swarm], folded: true, shown_when: not me.goal}
    goal_defense: {label: Defense from Goals, folded: true, shown_when: not me.goal}

    breath: {label: Catching their breath, <<: &mark {type: flag, folded: true, shown_when: not me.goal}}
    kept_off:
      {label: "Around them, but kept off", type: entries, of: "id:darkness", folded: true, shown_when: not me.goal}
    vortex: {<<: *mark, label: Magic Vortex, shown_when: "'magic-vortex' in me.holds"}
    vanished: {<<: *mark, shown_when: "'blink' in me.holds"}
    struck_in: {shown_when: false}
    guarding: {type: members, among: me.allies, folded: true, shown_when: "'guard' in me.holds"}
    guard_ends: {<<: *mark, label: Guard ends next turn, shown_when: me.guarding}
    combo: {<<: *figure, label: Bonus dice from an ally's combo}
    combo_powers:
      {label: Strike Powers from that ally, type: entries, of: "activation:strike", folded: true, shown_when: me.combo}

    loved: {label: Loved one, type: member, among: me.allies, shown_when: "'love' in me.holds"}
    feared: {label: Feared foe, type: member, among: me.foes, shown_when: "'fear' in me.holds"}
    nemesis: {label: Facing the nemesis's faction, type: flag, shown_when: "'vengeance' in me.holds"}
    glorious: {<<: *mark, label: Defeated the last foe, shown_when: "'glory' in me.holds"}

    wielding: {label: Weapon in hand, start: 1, min: 0, max: 3, folded: true, shown_when: me.weapon_numbers}
    disarmed:
      {label: Weapons lost, type: numbers, among: me.weapon_numbers, folded: true, shown_when: me.weapon_numbers}
    first_weapon: &weapon
      type: entries
      of: "kind:weapon-effect"
      held: me.wielding == 1 and 1 not in me.disarmed
      folded: true
      shown_when: 1 in me.weapon_numbers
    second_weapon: {<<: *weapon, held: me.wielding == 2 and 2 not in me.disarmed, shown_when: 2 in me.weapon_numbers}
    third_weapon: {<<: *weapon, held: me.wielding == 3 and 3 not in me.disarmed, shown_when: 3 in me.weapon_numbers}
    stored: {label: Stored Charge, min: 0, max: 1, shown_when: "'charge-container' in me.holds"}
    store_first: {<<: *mark, label: Fill the weapon before the pool, shown_when: "'charge-container' in me.holds"}
    imbuing: {<<: *figure, label: Actions spent on imbuing, shown_when: "'immediate-imbuement' in me.holds"}

    summoner: {type: member, start: me.likely_summoner, among: me.allies, folded: true, shown_when: me.eidolon}
    companion:
      <<: *mark
      start: >-
        me.eidolon and 'companion' in me.summoner.holds
        and me.level <= (2 if 'magnificent-companion' in me.summoner.holds else 0)
      shown_when: me.eidolon
    away: {label: Not summoned, type: flag, shown_when: me.eidolon}
    summoned: {<<: *mark, label: Summoned before in this Conflict, shown_when: me.eidolon}
    fresh: {<<: *mark, label: May act at once, shown_when: me.eidolon}
    cowed: {<<: *mark, label: Must catch its breath, shown_when: "'cowardly' in me.holds"}
    hiding: {<<: *mark, shown_when: "'cowardly' in me.holds"}
    urge:
      label: Action rolled
      type: choice
      values: [none, maneuver, strike, power, choice]
      shown_when: "'crazy' in me.holds"
    last_action:
      type: choice
      values: [other, maneuver, strike, achievement, power]
      shown_when: "'restless' in me.holds"

    difficulty: {min: 0, shown_when: me.goal}
    achieved: {type: flag, shown_when: me.goal}
    # Whether the end of the Conflict has been applied, so that it is never applied twice.
    ended: {type: flag, shown_when: false}

  figures:
    goal: me.rules == 'goal'
    eidolon: me.rules == 'eidolon'
    defeated: not me.goal and me.wounds >= me.wound_circles
    out: me.goal or me.defeated or me.away
    out_of_reach: me.out or me.vanished or me.hiding
    allies: {from: cast, where: it.side == me.side and it != me and not it.goal}
    foes: {from: cast, where: it.side != me.side and not it.goal}
    standing_allies: {from: me.allies, where: not it.out}
    standing_foes: {from: me.foes, where: not it.out}
    in_darkness: "'darkness' in me.under"

    skill_total: 0 if me.goal else len(me.ratings)
    unmarked_skills: {from: me.ratings, where: "count(me.marked_skills, it) < count(me.ratings, it)"}
    # Powers that cost Charge dice count only on the turn that they are paid for.
    active: {from: me.holds, where: "it.activation not in ['', 'passive']"}
    passive: {from: me.holds, where: "it.kind != 'condition' and it.activation in ['', 'passive']"}
    attacking_with: {from: me.passive, where: it.kind != 'weakness' and it != 'bloodlust' or it == 'darkbound'}
    defending_with: {from: me.passive, where: it.kind != 'passion'}
    under: {from: [me.conditions, me.kept_off]}
    weapon_numbers:
      from: "[1, 2, 3]"
      where: it <= count(me.holds, 'soulbound-weapon') or it == 1 and me.first_weapon

    able_summoners: {from: me.allies, where: "'summoning' in it.holds"}
    likely_summoner: {from: [me.able_summoners, me.allies], where: me.eidolon and not it.eidolon, first: 1}
    eidolons: {from: me.allies, where: it.eidolon and it.summoner == me}
    lender: me.summoner if me.eidolon and not me.summoner.eidolon else ''
    commander: me.lender if 'summoning' in me.lender.holds else ''
    own_charge: me.charge + (me.stored if 'charge-container' in me.holds else 0)
    action_at_hand: me.action + (me.lender.action if me.lender else 0)
    strike_at_hand: me.strike + (me.lender.strike if me.lender else 0)

  status:
    Defeated: me.defeated
    Not summoned: me.away and not me.defeated
    Catching breath: me.breath
    Guarding: me.guarding
    Vanished: me.vanished
    Hiding: me.hiding
    Magic Vortex: me.vortex
    Disarmed: me.disarmed
    Achieved: me.achieved
