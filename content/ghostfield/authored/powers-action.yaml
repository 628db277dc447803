# yaml-language-server: $schema=../../../schemas/ghostfield/power.entries.schema.json
kind: power
entries:
  - id: banishment
    written_from: h8a9e807fa
    text: |
      The target [[Eidolon]] is banished: it goes back to its home world, with every [[term:wound-circles|Wound Circle]]
      marked.
    search_terms: [get rid of a summon, send an eidolon home, exile, exorcise, remove an enemy pet, unsummon]

  - id: body-drain
    written_from: hfd60c0b2f
    text: |
      The target loses 3 [[term:action-pool|Action dice]], whatever their [[Defense]], and you gain them, up to your
      pool's capacity. If they have only 1 or 2, take just those.
    search_terms: [steal action dice, sap energy, drain stamina, siphon, take an enemy's dice]

  - id: dispel
    written_from: h34915b6ac
    text: |
      End whichever of these the target has: [[Darksighted]], [[Empowered]], [[Quickened]], [[Shielded]]. Any that comes
      from a [[Soulbound Weapon Power]] or a [[Passive Power]] stays.
    search_terms: [remove buffs, strip enemy bonuses, cancel magic, purge, counter a shield, end good conditions]

  - id: life-drain
    written_from: h2b66c6123
    text: |
      Deal 1 [[term:wound-circles|Wound]] to a victim, whatever their [[Defense]], and heal 1 of your own if you have any.
    search_terms: [steal health, lifesteal, heal myself, leech life, damage that ignores defense, siphon hp]

  - id: nightvision
    written_from: h171ec129f
    text: |
      The target becomes [[Darksighted]].
    search_terms: [let an ally see in the dark, grant darkvision, protect from blindness, night sight, counter darkness]

  - id: power-block
    written_from: h6127f1a81
    text: |
      The target becomes [[Hexed]].
    search_terms: [hex an enemy, curse, make powers cost more, silence, hinder spellcasting]

  - id: refresh
    written_from: haed72da0b
    text: |
      The target gains 4 [[term:action-pool|Action dice]], up to their pool's capacity.
    search_terms:
      [give action dice, restore energy, refill an ally's action pool, recover stamina, reinvigorate, second wind]

  - id: rise-of-the-phoenix
    written_from: h90a30bdbb
    text: |
      A defeated character heals 1 [[term:wound-circles|Wound]] and rejoins the [[Conflict]] as normal, with the
      [[Dice Pool]]s and the place in the turn order that they had.

      This does not work on:

      - anyone who is not yet defeated, and so has an unmarked Wound Circle;
      - a [[Squad]] or a [[Swarm]], even with [[Mass Effect]].
    search_terms:
      [revive, resurrect, raise a fallen ally, bring back to life, get a defeated friend up, knocked out, rez,
       return to the fight]

  - id: slow
    written_from: h252dce92d
    text: |
      The target becomes [[Slowed]].
    search_terms: [lower an enemy's skills, hinder, reduce speed, skill debuff, make sluggish]

  - id: super-combo-strike
    written_from: h1f251d5db
    text: |
      Use your action to join the [[Strike]] that an ally makes on their turn. It gains 1
      [[ruling:bonus-dice|Bonus die]] for each [[term:charge-pool|Charge die]] that you pay for this [[Power]].

      You may also add your own [[chapter:powers#strike-powers|Strike Powers]] to it, paying their costs too.
    search_terms:
      [help an ally attack, team attack, combo, assist a strike, give dice to a friend's attack, joint attack]

  - id: blindness
    written_from: h77de99c02
    text: |
      The target becomes [[Blinded]].
    search_terms: [blind an enemy, take away sight, make a foe lose a die, dazzle, flash]

  - id: brighten
    written_from: hf916c21e1
    text: |
      [[Darkness]] lifts from the area where the [[Conflict]] takes place.
    search_terms: [light, remove darkness, illuminate, light up the area, torch, end the dark]

  - id: conjure-darkness
    written_from: h0c8c18de6
    text: |
      [[Darkness]] falls on the area where the [[Conflict]] takes place.
    search_terms: [create darkness, blind everyone, put out the lights, blackout, shadow field, smoke screen]

  - id: empower
    written_from: hb35d0e512
    text: |
      The target becomes [[Empowered]].
    search_terms: [buff an ally's attack, boost damage, strengthen, give a strike bonus, power up]

  - id: life-transfer
    written_from: hd3a3c04ba
    text: |
      Deal 1 [[term:wound-circles|Wound]] to a victim, whatever their [[Defense]]. An ally of your choice heals 1 Wound
      if they have any.

      You cannot choose yourself. The ally has to be present, unless it is one of your own [[Eidolon]]s.
    search_terms:
      [heal an ally, steal health for a friend, give life, heal my eidolon, damage that ignores defense,
       drain to heal another]

  - id: poison
    written_from: h1821b48d8
    text: |
      The target becomes [[Poisoned]].
    search_terms: [envenom, inflict poison, toxin, damage over time, drain action dice each turn]

  - id: quicken
    written_from: h343eb4f2b
    text: |
      The target becomes [[Quickened]].
    search_terms: [speed up an ally, haste spell, buff maneuvers, make faster, accelerate]

  - id: restore
    written_from: h22359f151
    text: |
      End whichever of these the target has: [[Blinded]], [[Diseased]], [[Hexed]], [[Poisoned]], [[Weakened]].
    search_terms:
      [cure, cleanse, remove debuffs, antidote, cure poison, cure disease, cure blindness, remove a curse,
       get rid of bad conditions, heal status effects]

  - id: shield
    written_from: h88028fc9e
    text: |
      The target becomes [[Shielded]].
    search_terms: [protect an ally, raise a friend's defense, barrier, ward, force field, defense buff]

  - id: spontaneous-gating
    written_from: hce41059db
    text: |
      Open a gate that joins the Ghostfield and [[ruling:beyond|Beyond]] for 3 rounds. You must be in one of those
      places.

      You may pass through as part of this action. Anyone else may use an action to pass through, in either direction.
    search_terms: [open a portal, teleport, create a gate, travel to beyond, escape through a rift, plane shift]

  - id: touch-of-decay
    written_from: h3402ff8f2
    text: |
      The target becomes [[Diseased]].
    search_terms: [stop an enemy healing, inflict disease, infect, rot, anti heal, make sick]

  - id: weaken
    written_from: h35dd24f4b
    text: |
      The target becomes [[Weakened]].
    search_terms: [lower an enemy's attack, enfeeble, reduce damage dealt, attack debuff, sap strength]
