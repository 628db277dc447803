# yaml-language-server: $schema=../../schemas/site.schema.json
synonyms:
  - [atk, attack, hit, strike]
  - [def, defense, defence, dodge, evade]
  - [vit, vitality, armor, armour, soak, toughness]
  - [mag, magnitude, potency]
  - [up, health, hit points, hp, life]
  - [abs, ability, attribute, stat]
  - [str, strength]
  - [agi, agility, dexterity]
  - [damage, hurt, harm, wound, injure]
  - [heal, cure, mend, restore, recover]
  - [augment, buff, bonus, enhance, improve]
  - [drain, weaken, sap, lower, reduce]
  - [condition, bane, status, debuff]
  - [transition, transform, shapeshift, polymorph]
  - [overcome, escape, resist, break free, shake off]
  - [contest, opposed, compete, versus]
  - [check, test, skill]
  - [mind, mental, psychic, essence]
  - [swap, switch, change, exchange]
  - [minion, pet, summon, companion]
  - [ally, friend, teammate]
  - [foe, enemy, opponent]

quick_reference:
  - title: Resolution types
    entries: kind:resolution
  - title: Notation
    entries: kind:notation

diagram: card:punt-pole-wallop

# These are about the very words that the primer prints.
as_written: ["ruling:abbreviations", "ruling:pro"]
