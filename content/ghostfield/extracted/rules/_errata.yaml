# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
errata:
- printed: 80.3%
  corrected: 80.2%
  reason: Four dice at Difficulty 5 succeed 65 times in 81, or 80.247%.
  source:
    document: rules
    section: 3.1.1
    heading: Skills in Scenes Success Probability Tables
    line: 104
  entries: ['chapter:scenes']
- printed: to unmark
  corrected: to mark
  reason: The benefit marks a Trait, so it is skipped when none is left to mark.
  source:
    document: rules
    section: '3.2'
    heading: End of Scene
    line: 123
  entries: ['chapter:scenes']
- printed: electric
  corrected: electricity
  reason: The element is Electricity everywhere else.
  source:
    document: rules
    section: '7.1'
    heading: Keywords
    line: 314
  entries: ['keyword:elemental']
- printed: Electric
  corrected: Electricity
  reason: The element is Electricity everywhere else.
  source:
    document: rules
    section: 7.4.5
    heading: Strike Powers
    line: 585
  entries: ['power:chain-lightning']
- printed: Blindness,
  corrected: Blinded,
  reason: The Condition is Blinded; Blindness is the Power that inflicts it.
  source:
    document: rules
    section: 7.4.1
    heading: Action Powers
    line: 528
  entries: ['power:restore']
- printed: the Blindness
  corrected: the Blinded
  reason: The Condition is Blinded; Blindness is the Power that inflicts it.
  source:
    document: rules
    section: 7.5.3
    heading: Eidolon Passive Powers
    line: 743
  entries: ['power:eidolon-darksight']
- printed: Catch Your Breath
  corrected: Catching Your Breath
  reason: The action is called Catching Your Breath.
  source:
    document: rules
    section: 7.5.2
    heading: Eidolon Weaknesses
    line: 681
  entries: ['weakness:cowardly']
- printed: Catch Your Breath
  corrected: Catching Your Breath
  reason: The action is called Catching Your Breath.
  source:
    document: rules
    section: 7.5.2
    heading: Eidolon Weaknesses
    line: 687
  entries: ['weakness:crazy']
- printed: Teached-Based
  corrected: Teacher-Based
  reason: The approach is about teachers.
  source:
    document: rules
    section: 8.3.1
    heading: Suggested Approaches for Character Power Advancements
    line: 791
  entries: ['advancement:teacher-based']
- printed: Brawling
  corrected: Brawl
  reason: The Skill is called Brawl.
  source:
    document: rules
    section: '8.6'
    heading: Creating Adversity
    line: 857
  entries: ['stat-block:average-opponent']
- printed: Melee Weapons
  corrected: Melee weapons
  reason: The list of Skills spells it so.
  source:
    document: rules
    section: '8.6'
    heading: Creating Adversity
    line: 857
  entries: ['stat-block:average-opponent']
- printed: on these
  corrected: of these
  reason: Wrong word.
  source:
    document: rules
    section: '2'
    heading: Character Creation
    line: 51
  entries: ['chapter:character-creation']
- printed: on these
  corrected: of these
  reason: Wrong word.
  source:
    document: rules
    section: '2'
    heading: Character Creation
    line: 52
  entries: ['chapter:character-creation']
- printed: on these
  corrected: of these
  reason: Wrong word.
  source:
    document: rules
    section: '2'
    heading: Character Creation
    line: 53
  entries: ['chapter:character-creation']
- printed: players' turn
  corrected: players' turns
  reason: Singular for plural.
  source:
    document: rules
    section: '4.1'
    heading: Start of Conflict
    line: 136
  entries: ['term:initiative']
- printed: opponents' turn
  corrected: opponents' turns
  reason: Singular for plural.
  source:
    document: rules
    section: '4.1'
    heading: Start of Conflict
    line: 137
  entries: ['term:initiative']
- printed: Statues
  corrected: Statuses
  reason: Misspelling.
  source:
    document: rules
    section: '4.2'
    heading: Conditions
    line: 139
  entries: ['chapter:conflicts']
- printed: Charged dice
  corrected: Charge dice
  reason: They are called Charge dice.
  source:
    document: rules
    section: '4.3'
    heading: End of Conflict
    line: 171
  entries: ['chapter:conflicts']
- printed: gift 1 **Action** dice
  corrected: gift 1 **Action** die
  reason: Plural for singular.
  source:
    document: rules
    section: 4.4.1
    heading: Maneuver
    line: 188
  entries: ['action:maneuver']
- printed: Spend 1 extra
  corrected: Take 1 extra
  reason: The token is what is spent; the action is gained.
  source:
    document: rules
    section: '4.5'
    heading: Free Actions
    line: 253
  entries: ['term:awesome-tokens']
- printed: keep Charge die
  corrected: keep Charge dice
  reason: Singular for plural.
  source:
    document: rules
    section: '5'
    heading: Passions
    line: 269
  entries: ['passion:doubt']
- printed: and experience
  corrected: and experienced
  reason: Misspelling.
  source:
    document: rules
    section: '7.2'
    heading: Passive Powers
    line: 369
  entries: ['power:skipping']
- printed: Condition them
  corrected: Condition on them
  reason: Missing word.
  source:
    document: rules
    section: 7.3.1
    heading: Soulbound Weapon Effects
    line: 470
  entries: ['weapon-effect:cursed']
- printed: Empowered condition
  corrected: Empowered Condition
  reason: Game terms take a capital.
  source:
    document: rules
    section: 7.4.1
    heading: Action Powers
    line: 520
  entries: ['power:empower']
- printed: on conditions
  corrected: on Conditions
  reason: Game terms take a capital.
  source:
    document: rules
    section: 7.4.1
    heading: Action Powers
    line: 497
  entries: ['power:dispel']
- printed: Striked
  corrected: struck
  reason: Misspelling.
  source:
    document: rules
    section: 7.4.3
    heading: Maneuver Powers
    line: 555
  entries: ['power:guard']
- printed: homeworld
  corrected: home world
  reason: It is two words everywhere else.
  source:
    document: rules
    section: 7.5.1
    heading: Creating Eidolons
    line: 654
  entries: ['chapter:eidolons']
- printed: Eidolons Weaknesses
  corrected: Eidolon Weaknesses
  reason: The creation steps call the list so.
  source:
    document: rules
    section: 7.5.2
    heading: Eidolon Weaknesses
    line: 675
  entries: ['chapter:eidolons']
- printed: Eidolons Passive
  corrected: Eidolon Passive
  reason: The creation steps call the list so.
  source:
    document: rules
    section: 7.5.3
    heading: Eidolon Passive Powers
    line: 721
  entries: ['chapter:eidolons']
- printed: Wound circle
  corrected: Wound Circle
  reason: Game terms take a capital.
  source:
    document: rules
    section: 7.5.3
    heading: Eidolon Passive Powers
    line: 754
  entries: ['power:eidolon-toughness']
- printed: Powers than
  corrected: Powers more than
  reason: Missing word.
  source:
    document: rules
    section: '8.3'
    heading: Character Advancement
    line: 784
  entries: ['advancement:advancing-powers']
- printed: players characters
  corrected: player characters
  reason: Misspelling.
  source:
    document: rules
    section: 8.3.1
    heading: Suggested Approaches for Character Power Advancements
    line: 788
  entries: ['chapter:running-the-game']
- printed: though another
  corrected: through another
  reason: Misspelling.
  source:
    document: rules
    section: '8.5'
    heading: Creating Goals
    line: 808
  entries: ['goal-difficulty:tough']
- printed: only attempted
  corrected: only be attempted
  reason: Missing word.
  source:
    document: rules
    section: 8.5.1
    heading: Goal Types & Characteristics
    line: 815
  entries: ['goal-type:grouped']
- printed: diamonds involve
  corrected: diamonds involves
  reason: The subject is singular.
  source:
    document: rules
    section: 8.5.1
    heading: Goal Types & Characteristics
    line: 819
  entries: ['goal-type:chain']
- printed: depending of
  corrected: depending on
  reason: Wrong word.
  source:
    document: rules
    section: '8.6'
    heading: Creating Adversity
    line: 835
  entries: ['chapter:enemies']
- printed: At the of
  corrected: At the end of
  reason: Missing word.
  source:
    document: rules
    section: '8.7'
    heading: Optional Game Modifications
    line: 889
  entries: ['optional-rule:optional-trait-bonuses']
- printed: their to
  corrected: their action to
  reason: Missing word.
  source:
    document: rules
    section: '8.7'
    heading: Optional Game Modifications
    line: 920
  entries: ['optional-rule:optional-flashbacks']
