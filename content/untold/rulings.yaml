# yaml-language-server: $schema=../../schemas/rulings.schema.json
# Where the source is silent or contradicts itself. Each reading is this project's own, and none is official.
rulings:
  - id: ties
    title: Who wins a tie?
    issue: |
      The primer's table sets one total against another, and never says what happens when they are equal.
    text: |
      The attacker wins a tied [[Standard Attack Roll]] or [[Limited Defense Roll]], and whoever rolls wins a tied
      [[ABS Challenge]]. Roll a tied [[resolution:abs-contests|ABS Contest]] again.
    entries:
      ["resolution:standard-attack-roll", "resolution:limited-defense-roll", "resolution:abs-challenge",
       "resolution:abs-contests", "chapter:resolving-a-card"]
    search_terms: [equal rolls, draw, meet or beat]

  - id: pro
    title: What is PRO?
    issue: |
      A [[Limited Defense Roll]] is made against PRO, which the notation table does not list and the primer's tables
      never define.
    text: |
      Treat PRO as a number of its own, supplied by the target's player or the GM. It is not another name for [[PRE]] or
      [[DEF]].
    entries: ["resolution:limited-defense-roll"]
    search_terms: [mental defense stat]

  - id: overcome
    title: What is an Overcome?
    issue: |
      The [[ABS Challenge]] is part of an Overcome, and the primer points to examples under [[Condition Power]] and
      [[Transition Power]]. Neither has one, and the word is not defined.
    text: |
      An Overcome is an attempt to throw off the effect of a Condition Power or a Transition Power, settled by an ABS
      Challenge. The card or the GM says which ABS applies and when you may try.
    entries: ["resolution:abs-challenge", "power-type:condition-power", "power-type:transition-power"]
    search_terms: [shake off an effect]

  - id: damage
    title: Can damage be less than 0?
    issue: |
      A [[Damaging Power]] takes [[MAG]] minus [[VIT]] from the target's [[UP]]. With more VIT than MAG, that would add
      UP.
    text: |
      No. If VIT is equal to MAG or higher, the target loses no UP.
    entries: ["power-type:damaging-power", "notation:vit", "notation:mag"]
    search_terms: [negative damage, minimum damage]

  - id: healing
    title: How far, and how often, can a Healing Power heal?
    issue: |
      A [[Healing Power]] adds [[UP]] with no stated ceiling. Its daily limit could mean one character a day, or one use
      a day on each character.
    text: |
      Healing stops at the UP that the character started with. The limit is for each card and each character: the same
      card can heal someone else that day, and a different card can heal the same character.
    entries: ["power-type:healing-power", "notation:up"]
    search_terms: [overheal, heal twice in a day]

  - id: abbreviations
    title: What do the abbreviations stand for?
    issue: |
      The primer's tables never spell out ABS, [[UP]], [[MAG]] or the names of the other figures. They use ABS both for
      a type of card and for a kind of bonus.
    text: |
      This reference keeps the abbreviations as printed, and describes each only by what the tables do with it. It reads
      an ABS bonus as a bonus to [[STR]], [[AGI]], [[RES]], [[SMA]], [[WIS]] or [[PRE]], the six that an ABS card can
      show.
    entries:
      ["notation:atk", "notation:def", "notation:vit", "notation:mag", "notation:up", "notation:str", "notation:agi",
       "notation:res", "notation:sma", "notation:wis", "notation:pre", "resolution:abs-challenge",
       "resolution:abs-contests", "resolution:abs-checks", "chapter:reading-a-card"]
    search_terms: [full names of stats, what is abs]

  - id: card-types
    title: What are Bane, Race, Path and Minion cards?
    issue: |
      The notation table names six card types: ABS, Bane, Minion, Path, Power and Race. Only Power cards are explained,
      with a hint that a condition is a Bane card.
    text: |
      This reference says which terms each type can show, and gives the types no rules of their own. The sample cards go
      by the everyday sense of each name.
    entries: ["power-type:condition-power", "notation:level", "chapter:reading-a-card"]
    search_terms: [types of card]

  - id: swap-and-boosts
    title: What do Swap and the Boost Icons do?
    issue: |
      The primer's tables show how [[Swap]] and [[Boost Icons]] are printed, but not what they do.
    text: |
      This reference gives them no general rule: use the published game's. Where a sample card refers to an icon, that
      text applies to that card alone.
    entries: ["notation:swap", "notation:boost-icons", "chapter:reading-a-card"]
