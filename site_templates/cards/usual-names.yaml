# How a design finds its way round a game that tells it nothing. Names are compared as ids: `Hit Points` is hit-points.

# The fields that have a place of their own. The first name that a kind has wins; `stats` and `tags` take them all.
roles:
  cost: [cost, mana-cost, mana, casting-cost, energy-cost, price, energy, level, tier, rank, challenge-rating, challenge, cr]
  stats: [attack, atk, damage, power, strength, might, health, hp, hit-points, life, toughness, defence, defense, def,
    armour, armor, ac, armour-class, armor-class, shield, speed, victory-points, vp, points, value, worth]
  type: [type, card-type, type-line, category, creature-type]
  faction: [faction, colour, color, element, suit, house, clan, guild, aspect, school, class]
  tags: [subtype, subtypes, traits, keywords, tags]
  rarity: [rarity]
  flavour: [flavour, flavor, flavour-text, flavor-text, lore, quote]
  artist: [artist, illustrator, art-by, art-credit]
  icon: [icon, symbol]
  focus: [focus, art-focus, focal-point]

# For a stat with no symbol of its own name. Any other stat is shown with its label.
stats:
  - {names: [attack, atk, damage, power, strength, might], icon: sword, colour: "#c2571a"}
  - {names: [health, hp, hit-points, life], icon: heart, colour: "#c0263a"}
  - {names: [toughness, defence, defense, def, armour, armor, ac, armour-class, armor-class, shield], icon: shield, colour: "#33689e"}
  - {names: [speed], icon: run-fast, colour: "#0e7c78"}
  - {names: [victory-points, vp, points, worth], icon: star, colour: "#b8860b"}

# For a faction with no look or symbol of its own. Any other takes one of `other_factions`, by its name.
factions:
  - {names: [red], colour: "#b93326"}
  - {names: [orange], colour: "#cf6a14"}
  - {names: [yellow, gold], colour: "#c29a12"}
  - {names: [green], colour: "#2f7d3c"}
  - {names: [blue], colour: "#2168ad"}
  - {names: [purple, violet], colour: "#6b3fb0"}
  - {names: [pink], colour: "#c03a7c"}
  - {names: [brown], colour: "#80562f"}
  - {names: [black], colour: "#35313b"}
  - {names: [white], colour: "#d9cfae"}
  - {names: [grey, gray, neutral, colourless, colorless], colour: "#6d747c"}
  - {names: [fire, flame], icon: fire, colour: "#bf3d1b"}
  - {names: [water, sea], icon: water, colour: "#1f6aa8"}
  - {names: [ice, frost], icon: snowflake, colour: "#2b8aa8"}
  - {names: [earth, stone], icon: terrain, colour: "#80562f"}
  - {names: [air, wind], icon: weather-windy, colour: "#3d8f8c"}
  - {names: [nature, forest, wood], icon: leaf, colour: "#2f7d3c"}
  - {names: [light, sun], icon: white-balance-sunny, colour: "#c29a12"}
  - {names: [dark, shadow, night], icon: moon-waning-crescent, colour: "#4a3a78"}
  - {names: [abjuration], icon: shield-sun, colour: "#2168ad"}
  - {names: [conjuration], icon: creation, colour: "#b8730f"}
  - {names: [divination], icon: eye, colour: "#0e7c78"}
  - {names: [enchantment], icon: heart-multiple, colour: "#b32d68"}
  - {names: [evocation], icon: flare, colour: "#b93326"}
  - {names: [illusion], icon: drama-masks, colour: "#6b3fb0"}
  - {names: [necromancy, death, undead], icon: skull, colour: "#4f5f70"}
  - {names: [transmutation], icon: flask, colour: "#2f7d3c"}
other_factions: ["#2168ad", "#b93326", "#2f7d3c", "#6b3fb0", "#b8730f", "#0e7c78", "#b32d68", "#4f5f70", "#6d7a1c", "#80562f"]
no_faction: "#6d747c"
# The emblem that goes with each of those colours, for a faction that has no icon.
other_emblems: [compass-rose, octagram, spa, creation, flare, weather-hurricane, flower, hexagon-multiple,
  rhombus-split, hexagon-slice-6]

# For a card of a design with `looks_by_name`. Any other takes one of `other_factions`, by its name.
counters:
  - {names: [health, life, heart, hp], icon: heart, colour: "#c0263a"}
  - {names: [damage, wound, wounds, injury, blood], icon: water, colour: "#a3202a"}
  - {names: [gold, coin, coins, money], icon: circle-multiple, colour: "#c29a12"}
  - {names: [victory-point, victory-points, vp, point, points], icon: star, colour: "#b8730f"}
  - {names: [shield, armour, armor, block], icon: shield, colour: "#33689e"}
  - {names: [poison, poisoned], icon: skull, colour: "#2f7d3c"}
  - {names: [fire, burn, burning], icon: fire, colour: "#bf3d1b"}
  - {names: [ice, frost, frozen], icon: snowflake, colour: "#2b8aa8"}
  - {names: [energy, mana], icon: lightning-bolt, colour: "#6b3fb0"}
  - {names: [wood, lumber, timber], icon: pine-tree, colour: "#6d7a1c"}
  - {names: [stone, ore, rock], icon: terrain, colour: "#6d747c"}
  - {names: [food, grain, wheat], icon: barley, colour: "#b8730f"}
  - {names: [water], icon: water, colour: "#1f6aa8"}
  - {names: [first-player, first-player-marker, start-player, leader], icon: crown, colour: "#4f5f70"}
