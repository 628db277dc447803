format: 1
id: stamped
title: Stamped
kinds:
  state: {}
  spell:
    card: true
    notice: Prototype
    colour: "#123456"
    icon: fire
    group_by: school
    layout:
      tags: [keywords, quick]
      brackets: {"keywords:ranged": [reach]}
      reminders: [inflicts]
      groups: {frost: {colour: "#1d6396", icon: snowflake, border: beads}}
    fields:
      cost: {type: integer}
      school: {type: choice, values: [fire, frost]}
      keywords: {many: true}
      quick: {type: boolean}
      reach: {type: number, unit: paces}
      inflicts: {type: ref, kind: state, many: true}
      secret: {hidden: true}
  beast:
    card: true
    fields:
      attack: {type: integer}
      health: {type: integer}
      speed: {type: integer, signed: true}
      rarity: {}
      artist: {}
      flavour: {type: markdown}
      back: {}
  relic:
    card: true
    layout: {template: design/relic.typ}
    fields:
      weight: {type: number}
      lore: {type: markdown}
