# yaml-language-server: $schema=../../schemas/recipe.schema.json
source: rules
wording: facts
mentions:
  kinds: [condition, power]
  words: [electricity, fire, frost]

drop:
  - {name: page header, match: '\(Continued\)$'}

chapters:
  basics: Core notions
  character-creation: Character creation
  scenes: Character Scenes
  conflicts: Conflicts
  passions-and-skills: Passions and Skills
  powers: Powers
  weapons: Soulbound Weapons
  eidolons: Eidolons
  running-the-game: Running the game
  goals: Goals
  enemies: Enemies
  optional-rules: Optional rules

patterns:
  labels: &labels
    - match: '\(paid after the \w+ roll\)'
      set: {paid_after_roll: true}
    - match: 'Type: (?P<type>\w+)'
      set: {activation: '{type}'}
    - match: 'Cost: (?P<cost>.+) Charge (?:die|dice)'
      set: {cost: '{cost}'}
    - match: '^Level (?P<start>\d+)(?: - \d+)? cannot take$'
      set: {limit: {by: level, tiers: [{start: '{start}', value: 0}]}}
    - match: '^Level (?P<start>\d+)(?: - \d+)?: Multiple \((?:\d+, )*(?P<most>\d+)\)$'
      set: {keywords: multiple, limit: {by: level, tiers: [{start: '{start}', value: '{most}'}]}}
    - match: '^Multiple \((?P<limit>.+)\)$'
      set: {keywords: multiple, limit: '{limit}'}
    - &elemental
      match: '^Elemental \((?P<element>\w+)\)$'
      set: {keywords: elemental, element: '{element}'}
    - &keyword
      match: '^(?P<keyword>[A-Z]\w+)$'
      set: {keywords: '{keyword}'}
  text:
    - &deals
      match: '(?:is|are) now (?P<element>\w+)-based'
      set: {deals: '{element}'}
    - &inflicts
      match: '[Ii]nflict the (?P<names>[A-Z]\w+(?:(?:, | and )[A-Z]\w+)*) [Cc]ondition'
      set: {inflicts: '{names}'}
    - &grants
      match: '(?:[Gg]rant|obtain) the (?P<names>[A-Z]\w+(?:(?:, | and )[A-Z]\w+)*) [Cc]ondition'
      set: {grants: '{names}'}
    - &immune_to
      match: 'immune to the (?P<names>[A-Z]\w+(?:(?:, | and )[A-Z]\w+)*) [Cc]ondition'
      set: {immune_to: '{names}'}
  power_text: &power_text
    - *deals
    - *inflicts
    - *grants
    - *immune_to
    - match: 'Removes? (?:the|all [^.:]+:) (?P<names>[A-Z]\w+(?:(?:, | and )[A-Z]\w+)*)'
      set: {removes: '{names}'}
    - match: 'immune to [^.]*?Powers with the (?P<keyword>\w+) keyword'
      set: {resists: '{keyword}'}
    # A power that improves another one is useless without it.
    - match: '^You can apply (?P<power>[A-Z]\w+) '
      set: {requires: '{power}'}
    - match: '^Your (?!Strike)(?P<power>[A-Z]\w+) (?:can|is) now'
      set: {requires: '{power}'}
  power: &power
    layout: rows
    kind: power
    tags: *labels
    text: *power_text
    captions:
      - match: 'must acquire (?:the |at least 1 instance of )(?P<powers>.+?)(?: Power below)?:'
        set: {requires: '{powers}'}
  condition: &condition
    layout: rows
    kind: condition
    text:
      - *immune_to
      - match: '^Applies (?P<name>[A-Z]\w+) on'
        set: {inflicts: '{name}'}
  stat_block: &stat_block
    - {match: 'Type: (?P<type>\w+)', set: {type: '{type}'}}
    - {match: 'Defense: (?P<n>\d+)', set: {defense: '{n}'}}
    - {match: 'Wound(?:s| Circles): (?P<n>\d+)', set: {wound_circles: '{n}'}}
    - {match: 'Action Pool limit: (?P<n>\d+)', set: {action_pool: '{n}'}}
    - {match: 'Charge Pool limit: (?P<n>\d+)', set: {charge_pool: '{n}'}}
    - match: 'Strike spend limit: (?P<strike>\d+), (?P<achievement>\d+), (?P<combined>\d+)'
      set: {strike_limit: '{strike}', achievement_limit: '{achievement}', combined_achievement_limit: '{combined}'}
    - match: 'Maneuver success limit: (?P<alone>\d+), (?P<combined>\d+)'
      set: {maneuver_limit: '{alone}', combined_maneuver_limit: '{combined}'}
    - {match: '(?:rating of|rated at) (?P<n>\d+)', set: {skill_rating: '{n}'}}
    - {match: 'Skills?: (?P<names>[^.]+?)(?:, rated|\.)', set: {skills: '{names}'}}
    - {match: 'Powers: (?P<names>[^.]+)', set: {powers: '{names}'}}
    - {match: 'Suggested (?:Skills|Powers):', set: {suggested: true}}
    - {match: 'Weakness: (?P<name>[^.]+)', set: {weakness: '{name}'}}

sections:
  - heading: '1(\.\d+)*'
    chapter: basics
    entries:
      - {layout: terms, kind: term, name: '[A-Z]\) (?P<name>.+):', id: 'type-{name}'}
      - {layout: terms, kind: term}
  - {heading: '2(\.\d+)*', chapter: character-creation}
  - heading: '3\.1\.1'
    chapter: scenes
    table: {id: skill-check-odds}
    entries: [{layout: box, kind: optional-rule, name: 'Variant: (?P<name>.+)', id: 'optional-{name}'}]
  - {heading: '3(\.\d+)*', chapter: scenes}

  - heading: '4\.1'
    chapter: conflicts
    entries: [{layout: terms, kind: term}]
  - heading: '4\.2\.1'
    chapter: conflicts
    entries: [{<<: *condition, set: {group: individual}}]
  - heading: '4\.2\.2'
    chapter: conflicts
    entries: [{<<: *condition, set: {group: overarching}}]
  - heading: '4\.4\.\d+'
    chapter: conflicts
    prose: [{match: '^\* Note:'}]
    entries:
      - {layout: box, kind: action, set: {group: combined}}
      - {layout: section, kind: action, set: {group: turn}}
  - heading: '4\.5'
    chapter: conflicts
    entries:
      - {layout: terms, kind: action, name: '.+:', set: {group: free}}
      - {layout: terms, kind: term}
  - {heading: '4(\.\d+)*', chapter: conflicts}

  - {heading: '5', chapter: passions-and-skills, entries: [{layout: rows, kind: passion}]}
  - {heading: '6', chapter: passions-and-skills, entries: [{layout: rows, kind: skill}]}

  - {heading: '7\.1', chapter: powers, entries: [{layout: rows, kind: keyword}]}
  - {heading: '7\.2', chapter: powers, entries: [{<<: *power, set: {group: passive}}]}
  - {heading: '7\.3', chapter: weapons, entries: [{<<: *power, set: {group: soulbound-weapon}}]}
  - heading: '7\.3\.1'
    chapter: weapons
    entries:
      - layout: rows
        kind: weapon-effect
        tags: [{match: '^Occupies (?P<n>\d+) Slots?$', set: {slots: '{n}'}}, *elemental, *keyword]
        text: [*deals, *inflicts, *grants, *immune_to]
  - {heading: '7\.4\.1', chapter: powers, entries: [{<<: *power, set: {group: action}}]}
  - {heading: '7\.4\.2', chapter: powers, entries: [{<<: *power, set: {group: boost}}]}
  - {heading: '7\.4\.3', chapter: powers, entries: [{<<: *power, set: {group: maneuver}}]}
  - {heading: '7\.4\.4', chapter: powers, entries: [{<<: *power, set: {group: achievement}}]}
  - {heading: '7\.4\.5', chapter: powers, entries: [{<<: *power, set: {group: strike}}]}
  - heading: '7\.5'
    chapter: eidolons
    entries:
      - {<<: *power, set: {group: summoning}}
      - {<<: *power, layout: titled, set: {group: summoning}}
  - heading: '7\.5\.2'
    chapter: eidolons
    entries:
      - layout: titled
        kind: weakness
        text:
          - {match: 'above level (?P<n>\d+) cannot', set: {max_level: '{n}'}}
          - {match: 'Only \w+ of level (?P<n>\d+) or above', set: {min_level: '{n}'}}
  - heading: '7\.5\.3'
    chapter: eidolons
    entries: [{<<: *power, id: 'eidolon-{name}', set: {group: eidolon-passive}}]
  - {heading: '7\.5\.\d+', chapter: eidolons}
  - {heading: '7|7\.4', chapter: powers}

  - {heading: '8\.1', chapter: running-the-game, entries: [{layout: terms, kind: term}]}
  - heading: '8\.3'
    chapter: running-the-game
    entries: [{layout: rows, kind: advancement, id: 'advancing-{name}', set: {group: aspect}}]
  - heading: '8\.3\.1'
    chapter: running-the-game
    entries: [{layout: rows, kind: advancement, set: {group: approach}}]
  - heading: '8\.5'
    chapter: goals
    entries:
      - layout: rows
        kind: goal-difficulty
        skip_header: true
        name: '(?P<name>.+): (?P<n>\d+)'
        set: {difficulty: '{n}'}
  - {heading: '8\.5\.1', chapter: goals, entries: [{layout: rows, kind: goal-type}]}
  - {heading: '8\.6', chapter: enemies, entries: [{layout: box, kind: stat-block, text: *stat_block}]}
  - heading: '8\.6\.1'
    chapter: enemies
    entries:
      - {<<: *power, set: {group: adversity}}
      - layout: inside
        kind: stat-block
        name: 'Create an? (?P<type>Individual|Squad|Swarm) of (?P<name>[A-Z]\w+(?: [A-Z]\w+)*)'
        set: {type: '{type}'}
        text: *stat_block
  - heading: '8\.7'
    chapter: optional-rules
    prose: [{match: '^Pick and choose'}]
    entries: [{layout: run-in, kind: optional-rule, id: 'optional-{name}'}]
  - {heading: '8(\.[1-4])?', chapter: running-the-game}

errata:
  # Wrong names, keywords and figures.
  - {section: '3.1.1', find: 80.3%, replace: 80.2%, reason: 'Four dice at Difficulty 5 succeed 65 times in 81, or 80.247%.'}
  - section: '3.2'
    find: to unmark
    replace: to mark
    reason: The benefit marks a Trait, so it is skipped when none is left to mark.
  - {section: '7.1', find: electric, replace: electricity, reason: &electricity The element is Electricity everywhere else.}
  - {section: '7.4.5', find: Electric, replace: Electricity, reason: *electricity}
  - {section: '7.4.1', find: 'Blindness,', replace: 'Blinded,', reason: &blinded The Condition is Blinded; Blindness is the Power that inflicts it.}
  - {section: '7.5.3', find: the Blindness, replace: the Blinded, reason: *blinded}
  - {section: '7.5.2', find: Catch Your Breath, replace: Catching Your Breath, reason: The action is called Catching Your Breath.}
  - {section: '8.3.1', find: Teached-Based, replace: Teacher-Based, reason: The approach is about teachers.}
  - {section: '8.6', find: Brawling, replace: Brawl, reason: The Skill is called Brawl.}
  - {section: '8.6', find: Melee Weapons, replace: Melee weapons, reason: The list of Skills spells it so.}

  # Slips of the pen.
  - {section: '2', find: on these, replace: of these, reason: &wrong Wrong word.}
  - {section: '4.1', find: "players' turn", replace: "players' turns", reason: &number Singular for plural.}
  - {section: '4.1', find: "opponents' turn", replace: "opponents' turns", reason: *number}
  - {section: '4.2', find: Statues, replace: Statuses, reason: &spelling Misspelling.}
  - {section: '4.3', find: Charged dice, replace: Charge dice, reason: They are called Charge dice.}
  - {section: '4.4.1', find: 'gift 1 **Action** dice', replace: 'gift 1 **Action** die', reason: Plural for singular.}
  - {section: '4.5', find: Spend 1 extra, replace: Take 1 extra, reason: The token is what is spent; the action is gained.}
  - {section: '5', find: keep Charge die, replace: keep Charge dice, reason: *number}
  - {section: '7.2', find: and experience, replace: and experienced, reason: *spelling}
  - {section: '7.3.1', find: Condition them, replace: Condition on them, reason: &missing Missing word.}
  - {section: '7.4.1', find: Empowered condition, replace: Empowered Condition, reason: &capital Game terms take a capital.}
  - {section: '7.4.1', find: on conditions, replace: on Conditions, reason: *capital}
  - {section: '7.4.3', find: Striked, replace: struck, reason: *spelling}
  - {section: '7.5.1', find: homeworld, replace: home world, reason: It is two words everywhere else.}
  - {section: '7.5.2', find: Eidolons Weaknesses, replace: Eidolon Weaknesses, reason: &list The creation steps call the list so.}
  - {section: '7.5.3', find: Eidolons Passive, replace: Eidolon Passive, reason: *list}
  - {section: '7.5.3', find: Wound circle, replace: Wound Circle, reason: *capital}
  - {section: '8.3', find: Powers than, replace: Powers more than, reason: *missing}
  - {section: '8.3.1', find: players characters, replace: player characters, reason: *spelling}
  - {section: '8.5', find: though another, replace: through another, reason: *spelling}
  - {section: '8.5.1', find: only attempted, replace: only be attempted, reason: *missing}
  - {section: '8.5.1', find: diamonds involve, replace: diamonds involves, reason: The subject is singular.}
  - {section: '8.6', find: depending of, replace: depending on, reason: *wrong}
  - {section: '8.7', find: At the of, replace: At the end of, reason: *missing}
  - {section: '8.7', find: their to, replace: their action to, reason: *missing}
