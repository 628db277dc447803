# yaml-language-server: $schema=schemas/game.schema.json
format: 1
id: starter
title: Lantern Market
description: Moths haggle for treasures at a night market, and must be home before dawn.

# Small pictures for text. The first is typed {star}. One that is named after a card is also its emblem.
symbols:
  star: {icon: star, colour: "#b8860b", words: stars}
  dazzled: {icon: flare}
  drowsy: {icon: sleep}

# The sorts of entry. Every entry has a name and a text; the fields here are added to those.
kinds:
  ware:
    description: What the stalls sell. Each one that you own helps you to haggle, or to get home rich.
    card: true  # Wares are printed.
    colour: "#a8480f"
    icon: lightbulb-on
    group_by: stall
    layout:
      design: framed  # Or full-art, stat-block, token, standard, or a file of your own.
      groups:
        woollens: {colour: "#2f6b4f", icon: tshirt-crew}
        sweets: {colour: "#a3286b", icon: candy}
    fields:
      cost: {type: integer, min: 5, max: 12, required: true, description: The total that a haggle must reach.}
      stall: {type: choice, values: [lamps, woollens, sweets], required: true}
      worth: {type: integer, min: 0, unit: stars, unit_one: star, description: What it scores at dawn.}
      leaves_you: {type: ref, kind: mood, reverse: Caused by, hidden: true}
      flavour: {}

  mood:
    description: What a long night does to a moth.
    card: true
    colour: "#4b45a8"
    icon: weather-night
    layout: {design: full-art}

  moth:
    description: Who you are tonight.
    card: true
    colour: "#1d6a7a"
    icon: butterfly
    layout: {design: full-art}
    fields:
      charm: {type: integer, min: -1, max: 3, signed: true, required: true}
      flavour: {}

  token:
    description: For keeping score, and for remembering who began.
    card: true
    colour: "#b8860b"
    icon: star
    layout: {design: token}
    fields:
      icon: {hidden: true, description: The name of a Material Design icon.}
