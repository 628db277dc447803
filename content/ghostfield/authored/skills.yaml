# yaml-language-server: $schema=../../../schemas/ghostfield/skill.entries.schema.json
kind: skill
entries:
  - id: acrobatics
    written_from: ha9beaa297
    text: |
      Leaps, somersaults, rebounds from walls, and climbs up buildings or foes.
    search_terms: [jump, climb, flip, parkour, tumble, wall run, agility]

  - id: courage
    written_from: h056c2eb1f
    text: |
      Holding firm when danger comes, mastering your fear, and spurring allies to see things through.
    search_terms: [bravery, resist fear, inspire allies, morale, willpower, stand firm]

  - id: endurance
    written_from: h77b09bb75
    text: |
      Grit and staying power: you soak up punishment and press on through whatever hinders you.
    search_terms: [constitution, hardy, soak punishment, fortitude, push through, tireless]

  - id: explosives
    written_from: h1eb304147
    text: |
      Expertise with all that blows up, such as mines, grenades, barrels of fuel, Molotov cocktails and rocket
      launchers.
    search_terms: [bombs, grenades, demolitions, blow things up, mines, rocket launcher]

  - id: firearms
    written_from: hfc46dedaf
    text: |
      Using guns. You might, for example, hit a dime from 100 feet, or bounce a bullet off a wall to reach around a
      corner.
    search_terms: [guns, shooting, pistol, rifle, marksman, sniper, ranged attack]

  - id: intimidate
    written_from: he417c1ba6
    text: |
      Being frightening: a threat or a stare is enough to hold foes back.
    search_terms: [scare, frighten, threaten, menace, stare down, bully]

  - id: melee-weapons
    written_from: hf408ab87e
    text: |
      Fighting up close with a weapon such as a sword, dagger, club or lance. You can even parry bullets, and you hate
      to go unarmed.
    search_terms: [sword, blade, swordsmanship, close combat, spear, knife, parry]

  - id: quickness
    written_from: he8ab14d03
    text: |
      Speed with superb coordination: you outrun foes and dodge missiles.
    search_terms: [speed, run fast, dodge, reflexes, sprint, evade]

  - id: strength
    written_from: h2509793c3
    text: |
      Few can match your muscle. You perform astonishing feats with it, such as tossing foes about.
    search_terms: [lift, muscle, might, brute force, strong, break things]

  - id: throw
    written_from: h55ef73a6f
    text: |
      Hurling things expertly: weapons, objects and, if you have the strength, people.
    search_terms: [hurl, toss, thrown weapons, throwing knives, fling, lob]

  - id: brawl
    written_from: h7290e3ce3
    text: |
      Unarmed fighting, such as wrestling, punching and flying kicks.
    search_terms: [unarmed combat, punch, kick, martial arts, wrestle, grapple, fist fight]

  - id: dirty-tricks
    written_from: h0d780f243
    text: |
      Fighting unfairly: sand in the eyes, a bystander for a shield, a grenade slipped inside a foe's armor.
    search_terms: [fight dirty, cheap shot, cheat, sand in the eyes, underhanded, human shield]

  - id: engineer
    written_from: hb1cf7f255
    text: |
      Building artifacts and wrecking machines, whether by striking a vehicle where it is weakest or by jamming the
      works.
    search_terms: [craft, build, repair, sabotage, mechanic, disable a machine]

  - id: feint
    written_from: h010ac44a2
    text: |
      Letting a foe believe that they have read your next move, then making a different one.
    search_terms: [fake out, bluff, misdirect, deceive, trick an opponent]

  - id: gadgets
    written_from: h319fba9ce
    text: |
      Making or carrying handy contraptions, so that you have just the tool for the unlikeliest job.
    search_terms: [tools, devices, gizmos, inventions, contraptions, utility belt]

  - id: luck
    written_from: h96d6a1500
    text: |
      Fortune favors you: unlikely things keep turning out your way.
    search_terms: [fortune, lucky, chance, coincidence, fluke]

  - id: perceive
    written_from: hba475435c
    text: |
      Keen senses: picking out a tiny detail far away, feeling tremors through the ground, or acting without seeing.
    search_terms: [perception, notice, spot, senses, awareness, search, listen]

  - id: stealth
    written_from: h0376e1a01
    text: |
      Moving without a sound, springing from the shadows, and slipping out of sight even in mid-fight.
    search_terms: [sneak, hide, ambush, move quietly, unseen, surprise attack]

  - id: taunt
    written_from: h25bf12373
    text: |
      Goading or distracting a foe until they slip up.
    search_terms: [provoke, insult, distract, goad, mock, draw aggro]

  - id: vehicles
    written_from: ha20c11c65
    text: |
      Operating vehicles, steambots and power armor, and knowing where each is vulnerable.
    search_terms: [drive, pilot, mech, steambot, power armor, car]
