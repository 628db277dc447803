# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
id: ghostfield
title: Ghostfield
description: Cinematic conflicts in which you build up pools of dice, then spend them on strikes, powers and goals.
credit: Unofficial reference. Ghostfield is the setting of Anima Prime, by Christian Griffen.
licence: CC BY-SA 3.0

kinds:
  action:
    description: What a character can do in a Conflict.
    colour: "#b3401f"
    icon: run-fast
    card: true
    layout: {border: corners}
    group_by: group
    fields:
      group:
        type: choice
        required: true
        values: [turn, combined, free]
        labels: {turn: Turn action, combined: Combined action, free: Free action}

  condition:
    description: States that help or hinder a character. No Condition stacks with itself.
    colour: "#2e7031"
    icon: heart-pulse
    card: true
    layout: {border: blocks}
    group_by: group
    fields:
      group:
        type: choice
        required: true
        values: [individual, overarching]
        labels: {individual: Individual Condition, overarching: Overarching Condition}
      inflicts: &inflicts {type: ref, kind: condition, many: true, hidden: true, reverse: Inflicted by}
      immune_to: &immune_to
        {type: ref, kind: condition, many: true, hidden: true, label: Gives immunity to, reverse: Immunity from}

  power:
    description: Abilities of player characters, Eidolons and enemies.
    colour: "#5b3fb5"
    icon: lightning-bolt
    card: true
    layout:
      border: solid
      tags: [activation, keywords]
      brackets: {"keywords:elemental": [element], "keywords:multiple": [limit]}
      reminders: [inflicts, grants]
      groups:
        passive: {icon: shield-star}
        soulbound-weapon: {icon: anvil}
        boost: {icon: chevron-triple-up}
        maneuver: {icon: weather-windy}
        achievement: {icon: bullseye-arrow}
        strike: {icon: flare}
        summoning: {icon: pentagram}
        eidolon-passive: {icon: creation, colour: "#7b3f9c"}
        adversity: {icon: skull, colour: "#3a2a6b"}
    group_by: group
    fields:
      group:
        type: choice
        required: true
        values: [passive, soulbound-weapon, action, boost, maneuver, achievement, strike, summoning, eidolon-passive,
                 adversity]
        labels:
          passive: Passive Power
          soulbound-weapon: Soulbound Weapon Power
          action: Action Power
          boost: Boost Power
          maneuver: Maneuver Power
          achievement: Achievement Power
          strike: Strike Power
          summoning: Summoning Power
          eidolon-passive: Eidolon Passive Power
          adversity: Adversity Power
      activation:
        type: choice
        label: Type
        description: When the power is used.
        values: [passive, action, boost, maneuver, achievement, strike]
      cost:
        type: amount
        min: 0
        unit: Charge dice
        unit_one: Charge die
        labels:
          eidolon_level: Eidolon's level
          target_eidolon_level: target Eidolon's level
          num_allies_to_guard: allies guarded
          extra_target: extra targets
      paid_after_roll: {type: boolean, hidden: true}
      keywords: &keywords {type: ref, kind: keyword, many: true, reverse: Has this keyword}
      element: &element {type: choice, values: [electricity, fire, frost], description: The Elemental keyword's element.}
      limit:
        type: amount
        min: 0
        label: Repeat limit
        description: How many times a power with the Multiple keyword can be taken.
        labels: {level: Level}
      requires: {type: ref, kind: power, many: true, reverse: Needed for}
      deals: &deals
        {type: choice, values: [electricity, fire, frost], hidden: true, description: The element it gives to attacks.}
      inflicts: *inflicts
      grants: &grants {type: ref, kind: condition, many: true, hidden: true, reverse: Granted by}
      removes: {type: ref, kind: condition, many: true, hidden: true, reverse: Removed by}
      immune_to: *immune_to
      resists: {type: ref, kind: keyword, many: true, hidden: true, label: Blocks powers with, reverse: Blocked by}

  weapon-effect:
    description: Effects that fill a Soulbound Weapon's slots. They work only while you use that weapon.
    colour: "#1d6396"
    icon: sword
    card: true
    layout:
      border: double
      tags: [keywords]
      brackets: {"keywords:elemental": [element]}
      reminders: [inflicts, grants]
    fields:
      slots: {type: integer, min: 1, required: true, unit: slots, unit_one: slot}
      keywords: *keywords
      element: *element
      deals: *deals
      inflicts: *inflicts
      grants: *grants
      immune_to: *immune_to

  passion:
    description: What drives a character, and how it earns them Charge dice.
    colour: "#b0265f"
    icon: fire
    card: true
    layout: {border: beads}

  skill:
    description: Suggested Skills. A setting can add its own.
    colour: "#0b6e69"
    icon: karate

  keyword:
    description: Labels that change how a Power works.
    colour: "#7a5a00"
    icon: tag

  weakness:
    label: Eidolon weakness
    description: Every Eidolon has one, and an enemy may.
    colour: "#7a4a2b"
    icon: heart-broken
    card: true
    layout: {border: ladder}
    fields:
      min_level: {type: integer, min: 0, max: 5, label: Lowest level, hidden: true}
      max_level: {type: integer, min: 0, max: 5, label: Highest level, hidden: true}

  term:
    description: The game's vocabulary.
    colour: "#475a6b"
    icon: book-open-variant

  goal-difficulty:
    description: How hard a Goal is, and what achieving it might do.
    colour: "#96520a"
    icon: target
    fields:
      difficulty: {type: integer, min: 1, required: true}

  goal-type:
    description: Who may attempt a Goal, and what follows it.
    colour: "#5a6b12"
    icon: flag

  stat-block:
    description: Ready-made enemies.
    colour: "#9c2222"
    icon: skull
    fields:
      type: {type: choice, values: [individual, squad, swarm], required: true}
      defense: {type: integer, min: 1, required: true}
      wound_circles: {type: integer, min: 1, required: true, label: Wound Circles}
      action_pool: {type: integer, min: 0, label: Action Pool capacity}
      charge_pool: {type: integer, min: 0, label: Charge Pool capacity}
      strike_limit: {type: integer, min: 0, label: Strike dice in a Strike}
      achievement_limit: {type: integer, min: 0, label: Strike dice in an Achievement}
      combined_achievement_limit: {type: integer, min: 0, label: Strike dice in a Combined Achievement}
      maneuver_limit: {type: integer, min: 0, label: Dice kept from a Maneuver}
      combined_maneuver_limit: {type: integer, min: 0, label: Dice kept from a Combined Maneuver}
      skill_rating: {type: integer, min: 2, max: 5, required: true}
      suggested: {type: boolean, label: Skills and Powers are suggestions}
      skills: {type: ref, kind: skill, many: true, reverse: Used by}
      powers: {type: ref, kind: power, many: true, reverse: Used by}
      weakness: {type: ref, kind: weakness, reverse: Suffered by}

  advancement:
    description: How characters change and grow.
    colour: "#2f5fa8"
    icon: stairs-up
    group_by: group
    fields:
      group:
        type: choice
        required: true
        values: [aspect, approach]
        labels: {aspect: What can change, approach: When to earn Powers}

  optional-rule:
    description: Changes that a table can choose to play with.
    colour: "#7b3f8c"
    icon: puzzle

decks:
  table:
    title: Actions and Conditions
    description: What anyone can do in a Conflict, and what can happen to them.
    filter: kind:action,condition
  characters:
    title: Character options
    description: Powers, weapon effects and Passions for player characters.
    filter: kind:power,weapon-effect,passion -group:adversity,eidolon-passive
  adversity:
    title: Eidolons and enemies
    description: The Powers and weaknesses that only Eidolons and enemies have.
    filter: kind:power,weakness -group:passive,soulbound-weapon,action,boost,maneuver,achievement,strike,summoning

constraints:
  elemental-strike:
    kind: power
    when: deals
    require: "'elemental' in keywords and element == deals"
    message: A power that gives a Strike an element carries the Elemental keyword with that element.
  elemental-weapon:
    kind: weapon-effect
    when: deals
    require: "'elemental' in keywords and element == deals"
    message: An effect that gives attacks an element carries the Elemental keyword with that element.
  charge-power-cost:
    kind: power
    when: activation and activation != 'passive'
    require: cost
    message: A power that is activated has a cost.
  passive-type:
    kind: power
    when: group in ['passive', 'eidolon-passive']
    require: activation == 'passive'
    message: A Passive Power has the Type Passive, so that a filter on Type finds it.
  repeat-limit:
    kind: power
    when: "'multiple' in keywords"
    require: limit
    message: A power with the Multiple keyword has a limit.

waivers:
  - code: missing-field
    entry: stat-block:average-opponent
    containing: "'type'"
    reason: The source gives the Average Opponent no Type; a ruling leaves it to the GM.
