# Steps that several rolls take in with `do`. Whoever acts is the side `own`, and their target is `foe`.
kinds:
  condition: {brings: inflicts, blocks: immune_to, stacks: false, needs_effects: true}
  power: {blocks: immune_to, needs_effects: true}
  weapon-effect: {brings: grants, blocks: immune_to, needs_effects: true}
  weakness: {needs_effects: true}

procedures:
  own-powers:
    inputs:
      powers: {type: entries, of: "kind:power,weapon-effect,weakness,passion", label: Powers}
      conditions: {type: entries, of: "kind:condition", label: Your Conditions, folded: true}
    steps:
      # A roll does not ask for an Eidolon's level, so its repeat limits are those of the highest.
      - let: {level: 5}
      - for_each: own
        steps: &within-repeat-limits
          - refuse: "{entry} lacks the [[keyword:multiple|Multiple]] keyword, so it counts only once."
            when: entry.copies > 1 and 'multiple' not in entry.keywords
          - refuse: >-
              {entry} can be taken [[ruling:repeat-limits|at most]] {entry.limit|time|times}, not {entry.copies}.
            when: "'multiple' in entry.keywords and entry.copies > entry.limit"
      - for_each: own
        when: entry.group == 'eidolon-passive'
        steps:
          - let: {own_eidolon: true}
      - for_each: own
        when: own_eidolon and entry.group == 'passive'
        steps: &not-for-eidolons
          - refuse: >-
              {entry} is a player's [[Passive Power]], and is listed here with an [[term:eidolon]]'s. An Eidolon
              has [[chapter:eidolons#eidolon-passive-powers|Passive Powers of its own]], and nobody has both sorts.

  foe-powers:
    inputs:
      target-conditions: {type: entries, of: "kind:condition", side: foe, label: Target's Conditions, folded: true}
      target-powers:
        {type: entries, of: "kind:power,weapon-effect,weakness", side: foe, label: Target's Powers, folded: true}
    steps:
      - let: {level: 5}
      - for_each: foe
        steps: *within-repeat-limits
      - for_each: foe
        when: entry.group == 'eidolon-passive'
        steps:
          - let: {foe_eidolon: true}
      - for_each: foe
        when: foe_eidolon and entry.group == 'passive'
        steps: *not-for-eidolons

  # Needs `usable`: the types of Power that this action allows.
  pay:
    inputs:
      num-allies-to-guard: {label: Allies guarded, min: 1, default: 1, shown_when: "'guard' in powers"}
    steps:
      - let: {cost: 0, extendable: false}
      - for_each: own
        when: "'extendable' in entry.keywords"
        steps:
          - let: {extendable: true}
      - for_each: own
        when: entry.activation not in ['', 'passive', 'boost'] and entry.activation not in usable
        steps:
          - refuse: "{entry} is a [[chapter:powers#strike-powers|Strike Power]]: it is used on a [[action:strike]]."
            when: entry.activation == 'strike'
          - refuse: >-
              {entry} is a [[chapter:powers#maneuver-powers|Maneuver Power]]: it is used on a [[action:maneuver]].
            when: entry.activation == 'maneuver'
          - refuse: >-
              {entry} is an [[chapter:powers#achievement-powers|Achievement Power]]: it is used on an
              [[action:achievement]].
            when: entry.activation == 'achievement'
          - refuse: "{entry} takes [[action:power|an action of its own]], so it cannot be part of this roll."
            when: entry.activation == 'action'
      - for_each: own
        when: entry.activation == 'boost' or entry.activation in usable
        steps:
          - let: {power: entry.id}
          - let: {power_cost: entry.cost}
            modified_by: own
            say: "{entry} costs {power_cost}."
          - let: {cost: cost + power_cost}
      - say: Pay {cost} [[term:charge-pool|Charge]] {'die' if cost == 1 else 'dice'}.
        when: cost

  # Needs `skill`, and gives `skill_dice`.
  skill-dice:
    steps:
      - let: {rating: skill}
        when: skill
        modified_by: own
        say: The [[term:skill]] counts as {rating}.
      - let: {skill_dice: "max(rating, 0) if skill else 2"}
      - say: No [[term:skill]] applies, so it is 2 dice.
        when: not skill

  # Needs `dice`, and gives `rolled`.
  lose-dice:
    steps:
      - let: {dice_lost: 0}
        modified_by: own
        penalty: true
        say: Put aside {dice_lost|die|dice} [[ruling:blinded-die|before the roll]].
      - let: {rolled: "max(dice - dice_lost, 0)"}

  # Needs `dice` and `counts_sixes`, and gives `successes` and `sixes`.
  conflict-roll:
    inputs:
      reroll: {type: flag, label: Unmark a Trait to reroll, folded: true}
      trait-dice:
        label: Trait Bonus dice
        min: 0
        max: 2
        shown_when: reroll
        folded: true
        rule: "[[optional-rule:optional-trait-bonuses]] add at most 2 dice to a reroll."
    steps:
      - do: lose-dice
      - refuse: "[[optional-rule:optional-trait-bonuses]] add dice only to a reroll."
        when: trait_dice and not reroll
      - say: A [[term:trait]] rerolls every 1 and 2, [[ruling:traits|once]].
        when: reroll
      - roll: rolled
        sides: 6
        reroll: reroll and face <= 2
        tally: &faces {successes: face >= 3, sixes: counts_sixes and face == 6}
        say: "Roll {rolled|die|dice}: {successes|success|successes} of 3 or more."
      - let: {earlier_successes: successes, earlier_sixes: sixes}
      - roll: trait_dice
        when: trait_dice
        sides: 6
        tally: *faces
        say: "[[optional-rule:optional-trait-bonuses]] add {trait_dice|die|dice}: {successes} more."
      - let: {successes: successes + earlier_successes, sixes: sixes + earlier_sixes}
        when: trait_dice

  # For the Combined forms; with no helpers it adds nothing.
  help:
    inputs:
      helpers: {min: 0, folded: true}
      helper-action: {label: Helpers' Action dice, min: 0, folded: true, shown_when: helpers}
      helper-powers:
        type: entries
        of: "kind:power id:squad-tactics"
        side: team
        label: Helpers' Powers
        folded: true
        shown_when: helpers
    steps:
      - refuse: Each helper adds [[ruling:helpers-dice|at most 2]] [[term:action-pool|Action dice]].
        when: helpers and helper_action > 2 * helpers
      - refuse: >-
          Only the helpers of a [[action:combined-maneuver]] or a [[action:combined-achievement]] add their dice and
          Powers, and this roll has none.
        when: not helpers and (helper_action or helper_powers)
      - for_each: team
        steps:
          - refuse: Each helper counts {entry} only once.
            when: helpers and entry.copies > helpers
      - for_each: own
        when: helpers and entry.group == 'eidolon-passive'
        steps:
          - refuse: "{entry} belongs to an [[term:eidolon]], which can help but cannot lead."
      - let: {team_bonus: helpers}
        say: "{helpers|helper gives|helpers give} {helpers|Bonus die|Bonus dice}."
        when: helpers
      - let: {team_bonus: team_bonus}
        when: helpers
        modified_by: own
        say: The leader makes that {team_bonus}.
      - let: {team_bonus: team_bonus}
        when: helpers
        modified_by: team
        say: The helpers make that {team_bonus}.
