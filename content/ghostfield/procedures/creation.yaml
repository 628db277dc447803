procedures:
  character:
    name: Player character
    inputs:
      concept: {type: text}
      passion: {type: entries, of: "kind:passion", side: heart}
      best-skill: {type: text, label: Skill rated 5}
      second-skill: {type: text, label: Skill rated 4}
      third-skill: {type: text, label: Skill rated 3}
      traits: {type: text, many: true}
      powers: {type: entries, of: "kind:power"}
      earned: {label: Powers earned in play, min: 0}
      first-weapon:
        {type: entries, of: "kind:weapon-effect", side: first, shown_when: "count(powers, 'soulbound-weapon') >= 1"}
      second-weapon:
        {type: entries, of: "kind:weapon-effect", side: second, shown_when: "count(powers, 'soulbound-weapon') >= 2"}
      third-weapon:
        {type: entries, of: "kind:weapon-effect", side: third, shown_when: "count(powers, 'soulbound-weapon') >= 3"}
      mark-of-power: {type: text, label: Mark of Power}
      links: {type: text, many: true}
      background: {type: text}
      story-seed: {type: text, label: Character Story Seed}
    steps:
      - refuse: A character has a [[term:concept]].
        when: not concept
      - refuse: A character has 1 [[term:passion]], not {len(passion)}.
        when: len(passion) != 1
      - refuse: A character has 3 different [[term:skill]]s, rated 5, 4 and 3.
        when: >-
          not best_skill or second_skill in ['', best_skill] or third_skill in ['', best_skill, second_skill]
      - refuse: A character has 3 [[term:trait]]s, not {len(traits)}.
        when: len(traits) != 3
      - refuse: This character has {9 + earned} [[term:power]]s, not {len(powers)}. Each repeat counts as one.
        when: len(powers) != 9 + earned
      - for_each: own
        steps:
          - &only-for-eidolons
            refuse: "{entry} is an [[term:eidolon]]'s Power. Take the player's version, if there is one."
            when: entry.group == 'eidolon-passive'
          - refuse: Only an enemy can have {entry}.
            when: entry.group == 'adversity'
      - let: {level: 0, wound_circles: 3, defense: 2, action_pool: 6, charge_pool: 6}
      - do: usual-limits
      - do: derived-figures
      - let: {weapons: 0, weapon_slots: "1 if 'soulbound-weapon' in own else false", bonds: false}
        modified_by: own
      - refuse: &no-weapon >-
          Effects are listed for more weapons than this character's {weapons}. Each takes a [[power:soulbound-weapon]].
        when: first_weapon and weapons < 1
      - {refuse: *no-weapon, when: second_weapon and weapons < 2}
      - {refuse: *no-weapon, when: third_weapon and weapons < 3}
      - refuse: A character can take [[weapon-effect:ultimate-weapon]] only once.
        when: >-
          ('ultimate-weapon' in first_weapon) + ('ultimate-weapon' in second_weapon) + ('ultimate-weapon' in
          third_weapon) > 1
      - let: &empty-weapon {filled: 0}
      - let: {room: weapon_slots}
        modified_by: first
      - for_each: first
        when: &on-a-weapon entry.kind == 'weapon-effect'
        steps: &fill-slots
          - refuse: "{entry} lacks the [[keyword:multiple|Multiple]] keyword, so a weapon holds it only once."
            when: entry.copies > 1
          - refuse: "{entry} occupies {entry.slots} slots, and this character's weapons have {weapon_slots}."
            when: weapons and entry.id == 'ultimate-weapon' and entry.slots > weapon_slots
          - let: {filled: filled + entry.slots}
            when: entry.id != 'ultimate-weapon'
          - refuse: >-
              With {entry} this weapon's effects fill {filled|slot|slots}, and it has room for {room}.
              [[power:weapon-upgrade]] adds a slot.
            when: weapons and filled > room
      - let: {first_filled: filled, first_room: room}
      - let: *empty-weapon
      - let: {room: weapon_slots}
        modified_by: second
      - {for_each: second, when: *on-a-weapon, steps: *fill-slots}
      - let: {second_filled: filled, second_room: room}
      - let: *empty-weapon
      - let: {room: weapon_slots}
        modified_by: third
      - {for_each: third, when: *on-a-weapon, steps: *fill-slots}
      - let: {third_filled: filled, third_room: room}
    sheet:
      <<: &figures
        defense: Defense
        wound_circles: Wound Circles
        action_pool: Action Pool
        charge_pool: Charge Pool
        strike_limit: Strike limit
        achievement_limit: Achievement limit
        maneuver_limit: Maneuver limit
      weapon_slots: Slots per weapon
      bonds: Eidolon bonds
    builder:
      best-skill: &usual-skills {suggest: "kind:skill"}
      second-skill: *usual-skills
      third-skill: *usual-skills
      first-weapon: {budgets: [{label: Slots, spent: first_filled, limit: first_room}]}
      second-weapon: {budgets: [{label: Slots, spent: second_filled, limit: second_room}]}
      third-weapon: {budgets: [{label: Slots, spent: third_filled, limit: third_room}]}

  eidolon:
    name: Eidolon
    inputs:
      level: {min: 0, max: 5, rule: "An [[term:eidolon]]'s level is 0 to 5."}
      type: &type {type: choice, values: [individual, squad, swarm]}
      skills: {type: text, many: true}
      home: {type: text, label: Home world}
      entrance: {type: text, many: true}
      powers: {type: entries, of: "kind:power"}
      weakness: &weakness {type: entries, of: "kind:weakness", side: flaw}
      summoner-powers: {type: entries, of: "kind:power group:summoning", side: summoner, label: Summoner's Powers}
    steps:
      - let: {top_level: 0, strike_at_start: false, charge_at_start: false}
        modified_by: summoner
      - refuse: Bonding with an Eidolon of level {level} takes [[power:empower-eidolon]] {level|time|times}.
        when: summoner_powers and level > top_level and level <= 5
      - refuse: >-
          [[power:magnificent-companion]] [[ruling:implied-prerequisites|needs]] [[power:empower-eidolon]] first.
        when: "'magnificent-companion' in summoner and not top_level"
      - let:
          allowed: 4 + 3 * level + max(top_level - level, 0)
      - refuse: >-
          This [[term:eidolon]] has {allowed} Powers, not {len(powers)}: 4, then 3 for each level, and 1 for each
          [[power:empower-eidolon]] above its level.
        when: len(powers) != allowed
      - for_each: own
        steps:
          - refuse: An [[term:eidolon]] cannot take {entry}. It takes Eidolon Passive Powers and [[term:charge-power]]s.
            when: entry.group not in ['eidolon-passive', 'action', 'boost', 'maneuver', 'achievement', 'strike']
      - refuse: An [[term:eidolon]] has 1 weakness, not {len(weakness)}.
        when: len(weakness) != 1
      - for_each: flaw
        steps:
          - refuse: "{entry} is for Eidolons of level {entry.min_level} or higher."
            when: level < entry.min_level
          - refuse: "{entry} is for Eidolons of level {entry.max_level} or lower."
            when: entry.max_level and level > entry.max_level
      - refuse: An Eidolon's entrance is described through at least 2 senses.
        when: len(entrance) < 2
      - let: {rating: 5, skill_count: 1}
        modified_by: own
      - refuse: This Eidolon has {skill_count|Skill|Skills}, not {len(skills)}. [[power:eidolon-skill-set]] gives it 3.
        when: len(skills) != skill_count
      - let:
          ratings: "[rating] if skill_count == 1 else [rating, rating - 1, rating - 2]"
          wound_circles: 1
          defense: 2
          action_pool: 2
          charge_pool: 4
      - do: usual-limits
      - do: derived-figures
    sheet:
      <<: *figures
      ratings: Skill rating
      strike_at_start: Strike dice on entry
      charge_at_start: Charge dice on entry
    builder: {skills: *usual-skills}

  enemy:
    name: Enemy
    checks: "kind:stat-block"
    inputs:
      type: *type
      skills: {type: text, many: true}
      skill-rating: {label: Best Skill rating, min: 2, max: 5, rule: "An enemy's [[term:skill]] is rated 2 to 5."}
      defense: {min: 2, rule: "An enemy's [[term:defense]] is 2 or more."}
      wound-circles: {label: Wound Circles, min: 1, rule: "An enemy has at least 1 of its [[term:wound-circles]]."}
      action-pool: &six {min: 0, default: 6}
      charge-pool: *six
      strike-limit: *six
      achievement-limit: *six
      combined-achievement-limit: *six
      maneuver-limit: &five {min: 0, default: 5}
      combined-maneuver-limit: *five
      powers: {type: entries, of: "kind:power"}
      weakness: *weakness
    steps:
      - refuse: An enemy has 1 or 3 [[term:skill]]s, not {len(skills)}.
        when: len(skills) not in [1, 3]
      - refuse: An enemy has at most 1 weakness.
        when: len(weakness) > 1
      - for_each: own
        steps:
          - *only-for-eidolons
      - let: {level: 0}
      - do: derived-figures
    sheet:
      <<: *figures
      combined_achievement_limit: Combined Achievement limit
      combined_maneuver_limit: Combined Maneuver limit
    builder: {skills: *usual-skills}

  usual-limits:
    steps:
      - let:
          strike_limit: 6
          achievement_limit: 6
          combined_achievement_limit: 6
          maneuver_limit: 5
          combined_maneuver_limit: 5

  # Needs `level` and each figure's starting value.
  derived-figures:
    steps:
      - for_each: own
        steps: &allowed-powers
          - refuse: "{entry} lacks the [[keyword:multiple|Multiple]] keyword, so it can be taken only once."
            when: entry.copies > 1 and 'multiple' not in entry.keywords
          - refuse: >-
              {entry} can be taken [[ruling:repeat-limits|at most]] {entry.limit|time|times} here, not {entry.copies}.
            when: "'multiple' in entry.keywords and entry.copies > entry.limit"
          - refuse: "{entry} [[ruling:implied-prerequisites|needs]] {missing(entry.requires, own)} first."
            when: missing(entry.requires, own)
      - let: {element_dealt: "'none'"}
      # In an encounter, each roll adds the Powers again.
      - let:
          base_defense: defense
          base_charge_pool: charge_pool
          base_strike_limit: strike_limit
          base_achievement_limit: achievement_limit
          base_combined_achievement_limit: combined_achievement_limit
          base_maneuver_limit: maneuver_limit
          base_combined_maneuver_limit: combined_maneuver_limit
      - let:
          defense: defense
          wound_circles: wound_circles
          action_pool: action_pool
          charge_pool: charge_pool
          strike_limit: strike_limit
          achievement_limit: achievement_limit
          combined_achievement_limit: combined_achievement_limit
          maneuver_limit: maneuver_limit
          combined_maneuver_limit: combined_maneuver_limit
        modified_by: own

  # Parts of the creation rules that a reader can try on an entry's page.
  take-wounds:
    name: Taking Wounds
    explains: ["term:wound-circles"]
    inputs:
      wounds: {label: Wounds taken, min: 0, example: 2}
      circles: {label: Wound Circles before Powers, min: 1, default: 3}
    steps:
      - do: own-powers
      - let: {wound_circles: circles}
        modified_by: own
        say: You have {wound_circles} [[term:wound-circles]].
      - let: {left: "max(wound_circles - wounds, 0)"}
        say: Mark {wound_circles - left} of {wound_circles}.
      - say: Every circle is marked, so you are [[ruling:wounds|defeated]].
        when: not left
    result: {value: left, label: Wound Circles left}
    showcase:
      power:eidolon-toughness: {circles: 1, wounds: 1}

  weapon-room:
    name: Room on a weapon
    inputs:
      powers:
        {type: entries, of: "kind:power", example: [soulbound-weapon, weapon-upgrade, weapon-upgrade, weapon-upgrade]}
      effects: {type: entries, of: "kind:weapon-effect", offer: "kind:weapon-effect"}
    steps:
      - do: own-powers
      - let: {weapons: 0, filled: 0}
        modified_by: own
        say: You have {weapons|weapon|weapons}.
      - refuse: Only the [[power:soulbound-weapon]] Power gives a weapon.
        when: not weapons
      - let: {weapon_slots: 1}
        modified_by: own
        say: Each has {weapon_slots} slots.
      - let: {room: weapon_slots}
        modified_by: own
        say: This one [[ruling:ultimate-weapon|holds]] {room} slots of other effects.
      - {for_each: own, when: *on-a-weapon, steps: *fill-slots}
    result: {value: room - filled, label: Slots free}
    showcase:
      power:soulbound-weapon: {powers: soulbound-weapon}
      power:weapon-upgrade: {powers: [soulbound-weapon, weapon-upgrade]}

  summon:
    name: Summoning an Eidolon
    explains: ["term:eidolon"]
    inputs:
      level: {label: Eidolon's level, min: 0, max: 5, example: 2, rule: "An [[term:eidolon]]'s level is 0 to 5."}
      powers:
        type: entries
        of: "kind:power group:summoning"
        example: &summoner [open-bond, summoning, empower-eidolon, empower-eidolon]
    steps:
      - refuse: It takes the [[power:summoning]] Power to call an [[term:eidolon]].
        when: "'summoning' not in own"
      - let: {bonds: 0}
        modified_by: own
        say: You are bound to {bonds|Eidolon|Eidolons}.
      - refuse: Only an Eidolon bound by [[power:open-bond]] can be summoned.
        when: not bonds
      # Every Summoning Power needs those two, and their absence has been explained already.
      - for_each: own
        when: bonds and 'summoning' in own
        steps: *allowed-powers
      - let: {top_level: 0}
        modified_by: own
        say: You can bind up to level {top_level}.
      - refuse: Bonding with an Eidolon of level {level} takes [[power:empower-eidolon]] {level|time|times}.
        when: level > top_level and level <= 5
      - let: {strike_at_start: 0, charge_at_start: 0}
        modified_by: own
        say: Its first summoning in a [[term:conflict]] gives it dice.
      - say: >-
          It arrives with a full [[term:action-pool]], {strike_at_start} Strike dice and {charge_at_start} Charge dice.
    result: {value: strike_at_start + charge_at_start, label: Strike and Charge dice on entry}
    showcase:
      power:open-bond: {powers: *summoner}
      power:empower-eidolon: {powers: *summoner}
      power:battlefield-summoning: {powers: *summoner}
      power:charged-summoning: {powers: *summoner}

  eidolon-skills:
    name: An Eidolon's Skills
    inputs:
      powers: {type: entries, of: "kind:power group:eidolon-passive"}
    steps:
      - do: own-powers
      - let: {rating: 5, skill_count: 1}
        modified_by: own
        say: Its Powers change the usual single [[term:skill]] of 5.
      - say: >-
          It has {skill_count|Skill|Skills}, rated {[rating] if skill_count == 1 else [rating, rating - 1, rating - 2]}.
    result: {value: skill_count, label: Skills}
