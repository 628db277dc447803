# yaml-language-server: $schema=../../../schemas/untold/card.entries.schema.json
# Unofficial samples: a small set about a night crossing of the Lantern Marsh, invented to show the notation.
# Each card's text speaks for that card alone and states no general rule of the game.
kind: card
entries:
  - name: Mothkin
    type: race
    swap: Story
    up: 4
    atk: 1
    def: 3
    vit: 0
    text: |
      Soft-winged folk of the reed beds. You can glide down from any height, and you always know the way to the
      nearest flame.
    search_terms: [moth people, winged race, glide, find fire]

  - name: Peat Giant
    type: race
    swap: Story
    up: 6
    atk: 2
    def: -1
    vit: 4
    text: |
      Slow, mossy and older than the ferry. Mud and shallow water never hinder you. Doorways do.
    search_terms: [big race, tough ancestry, wade through mud, moss]

  - name: Kettleborn
    type: race
    swap: Story
    up: 5
    atk: 1
    def: 1
    vit: 2
    text: |
      A copper body with a warm heart and a loud whistle. You do not breathe, and [[Marsh Fever]] cannot be played
      on you.
    search_terms: [robot race, copper construct, no breathing, immune to fever]

  - name: Lamplighter
    type: path
    level: 1
    swap: Time
    up: 3
    atk: 1
    def: 1
    text: |
      You keep the marsh road lit. While you carry a burning lamp, gain a further +1 DEF.
    search_terms: [lantern class, carry a lamp, light keeper, profession]

  - name: Eel Wrangler
    type: path
    level: 2
    swap: Time
    up: 5
    atk: 2
    def: 1
    vit: 1
    text: |
      Nothing slips out of your hands twice. Gain a further +2 ATK against a target that is [[Tangled]].
    search_terms: [fisher class, grappler, bonus against netted foes, profession]

  - name: Ferry Warden
    type: path
    level: 3
    swap: Story
    up: 7
    atk: 2
    def: 3
    vit: 2
    text: |
      Everyone who pays the fare reaches the far bank. Allies in the same boat as you gain +1 DEF.
    search_terms: [guardian class, protect passengers, boat guard, profession]

  - name: Bargehauler's Back
    type: abs
    swap: Time
    up: 2
    str: 2
    boosts: [α]
    text: |
      Years on the tow rope. You can drag a loaded punt over dry land without help.
    search_terms: [strong, haul, drag a boat, muscles]

  - name: Stilt Legs
    type: abs
    swap: Time
    up: 2
    agi: 2
    boosts: [β]
    text: |
      You learned to walk on poles before you learned to walk. Gain a further +1 AGI to keep your balance.
    search_terms: [nimble, balance, stilts, sure footed]

  - name: Bogwater Belly
    type: abs
    swap: Time
    up: 2
    res: 2
    boosts: [α]
    text: |
      You have drunk worse. Gain a further +2 RES against anything that you swallow.
    search_terms: [iron stomach, hardy, resist bad food, drink anything]

  - name: Tide Tables by Heart
    type: abs
    swap: Site
    up: 2
    sma: 2
    boosts: [γ]
    text: |
      Name a channel and an hour, and you can say how deep the water will be.
    search_terms: [clever, memory, water depth, book learning]

  - name: Heron's Patience
    type: abs
    swap: Time
    up: 3
    wis: 3
    agi: -1
    boosts: [β, γ]
    text: |
      Stand still for long enough and the marsh tells you everything. Gain a further +1 WIS while you do not move.
    search_terms: [watchful, stand still, notice things, patient]

  - name: Foghorn Voice
    type: abs
    swap: Story
    up: 2
    pre: 2
    boosts: [γ]
    text: |
      You can be heard on the far bank. You cannot whisper.
    search_terms: [loud, shout, commanding, booming voice]

  - name: Pocket Wisp
    type: minion
    level: 1
    swap: Hot
    up: 1
    text: |
      A thumb-sized light that lives in a jam jar. It flies ahead on request, and comes back green if the ground is
      safe.
    search_terms: [pet light, scout ahead, familiar, will o the wisp]

  - name: Toll Goose
    type: minion
    level: 2
    swap: Site
    up: 3
    text: |
      Guards one bridge, door or sleeping friend. It honks at all who approach, and takes bribes only in bread.
    search_terms: [guard animal, alarm, watch bird, pet]

  - name: Old Snapjaw
    type: minion
    level: 4
    swap: Story
    up: 8
    text: |
      A turtle often mistaken for an island. He carries up to four riders across open water, at his own pace.
    search_terms: [giant turtle, mount, ride across water, pet]

  - name: Tangled
    type: bane
    swap: Hot
    up: 0
    def: -2
    agi: -2
    text: |
      You cannot leave the spot. To get free of this card, win an [[ABS Challenge]] with STR against the Power that
      played it.
    search_terms: [stuck, netted, cannot move, break free]

  - name: Wisp-Dazzled
    type: bane
    swap: Site
    up: 0
    atk: -2
    sma: -1
    wis: -2
    text: |
      Every light looks like home. To get free of this card, win an [[ABS Challenge]] with WIS against the Power that
      played it.
    search_terms: [confused, entranced, dazed by light, snap out of it]

  - name: Marsh Fever
    type: bane
    swap: Time
    up: 0
    vit: -1
    str: -1
    res: -2
    pre: -1
    text: |
      You shiver, and your skin turns faintly green. Discard this card after a night in a dry bed.
    search_terms: [sick, illness, shivers, disease]

  - name: Waxed Reed Coat
    type: power
    power_type: aegis-power
    level: 1
    swap: Site
    up: 2
    vit: 2
    action: None
    duration: While worn
    range: Self
    text: |
      Gain +2 VIT. Rain runs off you, and so do leeches.
    search_terms: [armor, raincoat, reduce damage, protective clothing]

  - name: Halo of Fireflies
    type: power
    power_type: aegis-power
    level: 2
    swap: Hot
    up: 3
    boosts: [β]
    action: Reaction
    duration: One attack
    range: 10 ft
    text: |
      The swarm takes a blow meant for the target: halve the UP lost, rounding down. If you have an ABS card that
      shows β, the attacker also takes -1 ATK on their next roll.
    search_terms: [halve damage, protect an ally, insect shield, block a hit]

  - name: Ferryman's Black Tea
    type: power
    power_type: augmenting-power
    level: 1
    swap: Hot
    up: 2
    atk: 1
    agi: 2
    res: 1
    action: Quick
    duration: 3 rounds
    range: Touch
    text: |
      The drinker gains +1 ATK, +2 AGI and +1 RES, and talks very fast.
    search_terms: [buff, potion, drink, speed boost]

  - name: Borrowed Moonlight
    type: power
    power_type: augmenting-power
    level: 3
    swap: Time
    up: 4
    def: 2
    wis: 1
    pre: 3
    boosts: [γ]
    action: Standard
    duration: Until dawn
    range: Self
    text: |
      Gain +2 DEF, +1 WIS and +3 PRE. If you have an ABS card that shows γ, you also shine brightly enough to read by.
    search_terms: [buff, glow, night blessing, look impressive]

  - name: Weighted Eel Line
    type: power
    power_type: condition-power
    resolution: standard-attack-roll
    inflicts: tangled
    level: 1
    swap: Hot
    up: 2
    mag: 3
    action: Standard
    duration: Until escaped
    range: 20 ft
    text: |
      Make a [[Standard Attack Roll]]. On a hit, play [[Tangled]] on the target.
    search_terms: [snare, tie up, bolas, stop a foe moving]

  - name: False Lantern
    type: power
    power_type: condition-power
    resolution: limited-defense-roll
    inflicts: wisp-dazzled
    level: 2
    swap: Site
    up: 3
    mag: 4
    boosts: [γ]
    action: Standard
    duration: Until escaped
    range: 60 ft
    text: |
      Make a [[Limited Defense Roll]]. On a hit, play [[Wisp-Dazzled]] on the target. If you have an ABS card that
      shows γ, this card has +1 MAG.
    search_terms: [hypnotize, lure, illusion, confuse a foe]

  - name: Jar of Midges
    type: power
    power_type: condition-power
    resolution: standard-attack-roll
    inflicts: marsh-fever
    level: 2
    swap: Site
    up: 3
    mag: 2
    action: Standard
    duration: Until cured
    range: 15 ft
    text: |
      Make a [[Standard Attack Roll]]. On a hit, play [[Marsh Fever]] on the target. On a miss, run.
    search_terms: [infect, throw insects, make a foe sick, bug bomb]

  - name: Punt Pole Wallop
    type: power
    power_type: damaging-power
    resolution: standard-attack-roll
    level: 1
    swap: Hot
    up: 2
    atk: 1
    mag: 4
    boosts: [α]
    action: Standard
    duration: Instant
    range: 10 ft
    text: |
      Make a [[Standard Attack Roll]] with +1 ATK. If you have an ABS card that shows α, this card has +2 MAG.
    search_terms: [melee attack, staff, hit with a stick, reach weapon]

  - name: Drowned Bell
    type: power
    power_type: damaging-power
    resolution: limited-defense-roll
    level: 4
    swap: Story
    up: 6
    mag: 8
    boosts: [α, β, γ]
    action: Full round
    duration: Instant
    range: 100 ft
    text: |
      A bell tolls under the water, and only the target hears it. Make a [[Limited Defense Roll]]. This card has
      +1 MAG for each of α, β and γ that your ABS cards show.
    search_terms: [psychic attack, sound damage, long range, big hit]

  - name: Politely Ask the River
    type: power
    power_type: dominion-power
    level: 3
    swap: Site
    up: 5
    mag: 5
    action: Full round
    duration: 10 minutes
    range: 100 ft
    text: |
      One stretch of water stops, parts or runs backwards, as you choose. It will not do so for you again until you
      have thanked it.
    search_terms: [control water, part the river, change the current, terrain]

  - name: Leech's Handshake
    type: power
    power_type: draining-power
    resolution: standard-attack-roll
    drains: STR
    recovery: hour
    level: 2
    swap: Hot
    up: 3
    mag: 2
    action: Standard
    duration: Instant
    range: Touch
    text: |
      Make a [[Standard Attack Roll]]. On a hit, the target loses STR equal to this card's MAG, and regains 1 each
      hour.
    search_terms: [sap, weaken by touch, debuff, suck out vigor]

  - name: Hot Eel Pie
    type: power
    power_type: healing-power
    level: 1
    swap: Site
    up: 2
    mag: 4
    action: Full round
    duration: Instant
    range: Touch
    text: |
      Whoever eats it regains UP equal to this card's MAG. Nobody can face a second slice on the same day.
    search_terms: [heal, food, recover, restore health]

  - name: Suddenly a Frog
    type: power
    power_type: transition-power
    resolution: limited-defense-roll
    level: 4
    swap: Story
    up: 6
    mag: 5
    action: Standard
    duration: Until escaped
    range: 30 ft
    text: |
      Make a [[Limited Defense Roll]]. On a hit, the target becomes a frog, with -4 STR and +2 AGI. Once a round it
      may try an [[ABS Challenge]] with SMA to remember its own shape.
    search_terms: [polymorph, transform a foe, shapeshift, curse]
