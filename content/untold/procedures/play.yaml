# The primer's tables give rolls and the arithmetic of Powers. They give no turn order, no costs and no defeat, so none
# is kept here, and a card's MAG is typed in.
play:
  plain: Character
  sides: {players: Players, foes: Foes}
  state:
    starting_up: {label: Starting UP, min: 0, folded: true}
    up: {label: UP, start: me.starting_up}
    atk: {label: ATK}
    def: {label: DEF}
    vit: {label: VIT}
    pro: {label: PRO, folded: true}
    healed_by: {label: Healing cards used on them today, type: entries, of: "kind:card", folded: true}

  actions:
    standard-attack:
      rule: resolution:standard-attack-roll
      targets: &other
        among: {from: cast, where: it != me}
        suggest: {from: cast, where: it.side != me.side, first: 1}
      steps:
        - &one-target {refuse: Choose one target., when: len(targets) != 1}
        - run: standard-attack
          with: {atk: me.atk, def: target.def}
        - &after-attack
          ask: A hit. Apply the Power to {target}.
          when: roll.outcome == 'hit'
        - &miss {say: A miss., when: roll.outcome == 'miss'}

    limited-defense:
      rule: resolution:limited-defense-roll
      targets: *other
      steps:
        - *one-target
        - run: limited-defense
          with: {atk: me.atk, pro: target.pro}
        - *after-attack
        - *miss

    damage:
      rule: power-type:damaging-power
      free: true
      targets: *other
      inputs: {mag: }
      steps:
        - *one-target
        - run: damage
          with: {vit: target.vit, up: "max(target.up, 0)"}
        - remove: {target.up: roll.damage}

    healing:
      rule: power-type:healing-power
      free: true
      targets: &anyone {suggest: me}
      inputs:
        mag:
        card: {type: entries, of: "kind:card", folded: true}
      steps:
        - *one-target
        - run: healing
          with: {up: target.up, starting-up: target.starting_up, used-today: "missing(card, target.healed_by) != card"}
        - add: {target.up: roll.healed, target.healed_by: card}

    aegis:
      rule: power-type:aegis-power
      free: true
      folded: true
      targets: *anyone
      inputs: {bonus: }
      steps:
        - *one-target
        - run: aegis
          with: {vit: target.vit}
        - set: {target.vit: roll.total}

    augment:
      rule: power-type:augmenting-power
      free: true
      folded: true
      targets: *anyone
      inputs:
        figure: &figure {type: choice, values: [atk, def]}
        bonus:
      steps:
        - *one-target
        - run: augment
          with: {value: &value target.atk if figure == 'atk' else target.def}
        - &set-atk {set: {target.atk: roll.outcome}, when: figure == 'atk'}
        - &set-def {set: {target.def: roll.outcome}, when: figure == 'def'}

    drain:
      rule: power-type:draining-power
      free: true
      folded: true
      targets: *other
      inputs: {figure: *figure, mag: }
      steps:
        - *one-target
        - run: drain
          with: {value: *value}
        - *set-atk
        - *set-def
        - ask: Give 1 point back to {target} in each period that the card names.

    abs-challenge:
      rule: resolution:abs-challenge
      free: true
      folded: true
      inputs: &challenge {bonus: , mag: }
      steps:
        - run: abs-challenge
          say: "{me} {'succeeds' if roll.outcome == 'success' else 'fails'}."

    overcome:
      rule: ruling:overcome
      free: true
      folded: true
      inputs: *challenge
      steps:
        - run: overcome
          say: "{me} {'throws it off' if roll.outcome == 'overcome' else 'is still affected'}."

    abs-contest:
      rule: resolution:abs-contests
      free: true
      folded: true
      inputs: {bonus: , rival: }
      steps:
        - run: abs-contest
          say: "{me} {'wins' if roll.outcome == 'win' else 'loses'}."

    abs-check:
      rule: resolution:abs-checks
      free: true
      folded: true
      inputs: {bonus: }
      steps:
        - run: abs-check

    new-day:
      label: A new day
      rule: ruling:healing
      free: true
      whole_cast: true
      folded: true
      steps:
        - set: {me.healed_by: "[]"}
