# yaml-language-server: $schema=schemas/game.schema.json
format: 1
id: starter
title: Lantern Market
description: Moths haggle for treasures at a night market, and must be home before dawn.

# The sorts of entry. Every entry has a name and a text; the fields here are added to those.
kinds:
  ware:
    description: What the stalls sell. Each one that you own helps you to haggle, or to get home rich.
    card: true  # Wares are printed.
    colour: "#a8480f"
    icon: lightbulb-on
    group_by: stall
    layout:
      groups:
        woollens: {colour: "#2f6b4f", icon: tshirt-crew}
        sweets: {colour: "#a3286b", icon: candy}
    fields:
      cost: {type: integer, min: 5, max: 12, required: true, description: The total that a haggle must reach.}
      stall: {type: choice, values: [lamps, woollens, sweets], required: true}
      worth: {type: integer, min: 0, unit: stars, unit_one: star, description: What it scores at dawn.}
      leaves_you: {type: ref, kind: mood, reverse: Caused by, hidden: true}

  mood:
    description: What a long night does to a moth.
    card: true
    colour: "#4b45a8"
    icon: weather-night
