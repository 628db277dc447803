# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
id: untold
title: Untold
description: A role-playing game in which a character is a set of cards, and a d20 settles what they do.
credit: Unofficial reference. Untold is a game by Wandering Men Studios.
licence: Untold belongs to its makers. These explanations and sample cards are Rulebinder's own (MIT).

kinds:
  resolution:
    label: Resolution type
    description: The five ways to settle an action.
    colour: "#b3401f"
    icon: dice-d20
    fields:
      roll: {type: text, required: true}
      against: {type: text}

  power-type:
    description: What a Power card does once it takes effect.
    colour: "#5b3fb5"
    icon: lightning-bolt
    fields:
      example: {type: text, label: Published example}
      format: {type: text, required: true, label: Written as}

  notation:
    plural: Notation
    description: How each part of a card is written, in the primer and on playtest cards.
    colour: "#1d6396"
    icon: translate
    fields:
      form:
        type: choice
        required: true
        hidden: true
        description: How the playtest notation differs from the primer's.
        values: [same, abbreviation, values, icons, position]
      playtest: {type: text, many: true, label: On playtest cards}
      position: {type: choice, values: [above, below, below-right], hidden: true}
      anchor: {type: choice, values: [picture, swap], hidden: true, description: What the position is measured from.}
      bold: {type: boolean, hidden: true}
      holds: {type: text, many: true, hidden: true, description: What is listed at the position.}
      appears_on:
        type: choice
        many: true
        values: &card_types [abs, bane, minion, path, power, race]
        labels: &card_type_labels {abs: ABS}

  card:
    label: Sample card
    description: Cards invented for this reference to show the notation. None is from the published game.
    notice: Unofficial sample
    colour: "#0b6e69"
    icon: cards
    card: true
    group_by: type
    aliases_from: playtest
    layout:
      tags: [power_type]
      brackets: {power_type: [inflicts, drains, recovery]}
      text_defined_by: "notation:information"
      groups:
        abs: {colour: "#1d6396", icon: arm-flex, border: double}
        bane: {colour: "#9c2222", icon: skull, border: blocks}
        minion: {colour: "#96520a", icon: paw, border: beads}
        path: {colour: "#2e7031", icon: sign-direction, border: corners}
        power: {colour: "#5b3fb5", icon: lightning-bolt, border: solid}
        race: {colour: "#0b6e69", icon: account-group, border: ladder}
    fields:
      type: {type: choice, required: true, values: *card_types, labels: *card_type_labels}
      power_type: {type: ref, kind: power-type, reverse: Sample cards}
      resolution: {type: ref, kind: resolution, reverse: Sample cards, hidden: true}
      level: {type: integer, min: 0, defined_by: "notation:level"}
      swap: {type: choice, required: true, values: [Hot, Site, Story, Time], defined_by: "notation:swap"}
      up: {type: integer, min: 0, required: true, label: UP, defined_by: "notation:up"}
      atk: {type: integer, signed: true, label: ATK, defined_by: "notation:atk"}
      def: {type: integer, signed: true, label: DEF, defined_by: "notation:def"}
      vit: {type: integer, signed: true, label: VIT, defined_by: "notation:vit"}
      mag: {type: integer, min: 0, label: MAG, defined_by: "notation:mag"}
      str: {type: integer, signed: true, label: STR, defined_by: "notation:str"}
      agi: {type: integer, signed: true, label: AGI, defined_by: "notation:agi"}
      res: {type: integer, signed: true, label: RES, defined_by: "notation:res"}
      sma: {type: integer, signed: true, label: SMA, defined_by: "notation:sma"}
      wis: {type: integer, signed: true, label: WIS, defined_by: "notation:wis"}
      pre: {type: integer, signed: true, label: PRE, defined_by: "notation:pre"}
      boosts: {type: choice, many: true, values: [α, β, γ], label: Boost Icons, defined_by: "notation:boost-icons"}
      action: {type: text, defined_by: "notation:power-card-attributes"}
      duration: {type: text, defined_by: "notation:power-card-attributes"}
      range: {type: text, defined_by: "notation:power-card-attributes"}
      inflicts: {type: ref, kind: card, reverse: Inflicted by, description: The Bane card that a Condition Power plays.}
      drains: {type: text, description: What a Draining Power lowers.}
      recovery: {type: text, label: Returns 1 per, description: The period in which 1 drained point comes back.}

decks:
  all:
    title: Sample cards
    description: Every sample card, with the terms spelled as in the primer.
  playtest:
    title: Playtest cards
    description: The same cards, with the playtest cards' short forms.
    notation: playtest

constraints:
  appears-on:
    kind: card
    fields_allowed: {listed_in: appears_on, value_of: type}
    message: The notation table says which card types each term appears on.
  power-has-type:
    kind: card
    require: (type == 'power') == (not not power_type)
    message: A Power card has a power type, and no other card has one.
  condition-power:
    kind: card
    when: power_type == 'condition-power'
    require: inflicts
    message: A Condition Power names the Bane card that it inflicts.
  draining-power:
    kind: card
    when: power_type == 'draining-power'
    require: drains and recovery
    message: A Draining Power says what it drains and how fast that returns.

waivers:
  - code: unknown-notation
    containing: PRO
    reason: The primer uses PRO in the Limited Defense Roll and defines it nowhere. It is kept as a figure of its own.
