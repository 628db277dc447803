# yaml-language-server: $schema=../../../schemas/ghostfield/weapon-effect.entries.schema.json
kind: weapon-effect
entries:
  - id: area-strike
    written_from: hb16d8bde1
    text: |
      Your [[Strike]]s gain 1 [[ruling:bonus-dice|Bonus die]] against a [[Swarm]].
    search_terms: [weapon bonus against swarms, anti horde, crowd clearing weapon, hit a mob]

  - id: elemental-force
    written_from: h02b771bb3
    text: |
      You get double the [[ruling:bonus-dice|Bonus dice]] from:

      - the auras: [[Fire Aura]], [[Frost Aura]] and [[Shock Aura]];
      - the absorbing effects: [[Fire Eater]], [[Frost Eater]] and [[Shock Eater]].
    search_terms: [double aura bonus, amplify weapon element, double absorption, stronger elemental weapon]

  - id: fire-aura
    written_from: h39136d326
    text: |
      Your attacks count as fire, and your [[Strike]]s gain 1 [[ruling:bonus-dice|Bonus die]]. If this weapon has an
      electricity or frost effect too, pick which one each Strike uses.
    search_terms: [flaming weapon, fire sword, burning blade, fire enchantment, add fire to attacks]

  - id: frost-eater
    written_from: h81b5394b6
    text: |
      Gain 1 [[term:charge-pool|Charge die]] whenever a foe makes a frost [[Strike]] against you, hit or miss.
    search_terms: [absorb cold, charge from ice attacks, feed on frost, ice absorption]

  - id: multi-strike
    written_from: h05b1f27b0
    text: |
      Your [[Strike]]s gain 1 [[ruling:bonus-dice|Bonus die]] against a [[Squad]].
    search_terms: [weapon bonus against squads, anti group, cleaving weapon, hit a pack]

  - id: power-strike
    written_from: h8c978f175
    text: |
      Your [[Strike]]s gain 1 [[ruling:bonus-dice|Bonus die]] against an [[term:type-individual]].
    search_terms: [weapon bonus against one enemy, dueling weapon, single target bonus, boss killer]

  - id: returning
    written_from: had3ae51e7
    text: |
      If you are [[term:awesome-tokens|disarmed]] of this [[Soulbound Weapon]], the [[Goal]] to get it back has a
      difficulty of only 6.
    search_terms: [get my weapon back, boomerang, recover after a disarm, retrieve a weapon, recall weapon]

  - id: shock-aura
    written_from: h97c5bc16e
    text: |
      Your attacks count as electricity, and your [[Strike]]s gain 1 [[ruling:bonus-dice|Bonus die]]. If this weapon has
      a fire or frost effect too, pick which one each Strike uses.
    search_terms: [lightning weapon, electric sword, thunder blade, electric enchantment, add lightning to attacks]

  - id: toxin-immunity
    written_from: hdaef3e0ba
    text: |
      [[Diseased]] and [[Poisoned]] cannot affect you.
    search_terms: [immune to poison, immune to disease, antivenom weapon, cannot get sick, poison protection]

  - id: haste
    written_from: h09f270c33
    text: |
      You are [[Quickened]].
    search_terms:
      [weapon makes me faster, speed enchantment, always quickened, swift weapon, maneuver bonus from a weapon]

  - id: poisonous
    written_from: h0ede75adb
    text: |
      When you deal a [[term:wound-circles|Wound]] to a foe, they become [[Poisoned]]. To affect a [[Squad]] you also
      need [[Multi Strike]], and to affect a [[Swarm]], [[Area Strike]].
    search_terms: [venomous weapon, poison on hit, poisoned blade, envenomed, toxic enchantment]

  - id: banisher
    written_from: hb5fbe00f2
    text: |
      When you deal a [[term:wound-circles|Wound]] to an [[Eidolon]], it is banished at once: it goes back to its home
      world, with every Wound Circle marked.
    search_terms: [banish on hit, anti summon weapon, eidolon slayer, exorcising blade, send a summon home]

  - id: soulcharge
    written_from: h326053169
    text: |
      Gain 1 [[term:charge-pool|Charge die]] as each of your turns ends, unless your Charge Pool is full.
    search_terms: [charge every turn, mana regeneration, weapon recharges me, passive charge gain, free charge die]

  - id: charge-container
    written_from: h1d046d549
    text: |
      When you earn [[term:charge-pool|Charge dice]], you may put 1 of them in this [[Soulbound Weapon]] rather than in
      your Charge Pool.

      - It takes up none of that pool's capacity.
      - Spend it as usual, but only while you are using this weapon and are not disarmed of it.
      - Until spent, it stays in the weapon, even after the [[Conflict]].
    search_terms: [store a charge die, battery, save charge between fights, extra charge slot, bank mana]

  - id: fire-eater
    written_from: hff8e8019b
    text: |
      Gain 1 [[term:charge-pool|Charge die]] whenever a foe makes a fire [[Strike]] against you, hit or miss.
    search_terms: [absorb flames, charge from fire attacks, feed on heat, fire absorption]

  - id: frost-aura
    written_from: h22d0342c5
    text: |
      Your attacks count as frost, and your [[Strike]]s gain 1 [[ruling:bonus-dice|Bonus die]]. If this weapon has an
      electricity or fire effect too, pick which one each Strike uses.
    search_terms: [ice weapon, freezing sword, cold blade, ice enchantment, add cold to attacks]

  - id: pneumatic
    written_from: h63dcfa84c
    text: |
      While you are [[ruling:beyond|Beyond]], your [[Maneuver]]s and [[Achievement]]s gain 1
      [[ruling:bonus-dice|Bonus die]].
    search_terms: [bonus in beyond, better maneuvers in the other realm, weapon for beyond, goal bonus beyond]

  - id: protection
    written_from: h1af11fdbf
    text: |
      You are [[Shielded]].
    search_terms: [defensive weapon, always shielded, weapon raises defense, parrying blade, warding enchantment]

  - id: shining
    written_from: h1c7e2d23e
    text: |
      [[Darkness]] cannot affect you. While you take part in a [[Combined Maneuver]] or [[Combined Achievement]], it
      cannot affect the other participants either.
    search_terms: [glowing weapon, light source, immune to darkness, lantern, light for my allies]

  - id: shock-eater
    written_from: h12c1aeb54
    text: |
      Gain 1 [[term:charge-pool|Charge die]] whenever a foe makes an electricity [[Strike]] against you, hit or miss.
    search_terms: [absorb lightning, charge from electric attacks, lightning rod, electricity absorption]

  - id: cursed
    written_from: had77af81d
    text: |
      When you deal a [[term:wound-circles|Wound]] to a foe, they become [[Hexed]]. To affect a [[Squad]] you also need
      [[Multi Strike]], and to affect a [[Swarm]], [[Area Strike]].
    search_terms: [hex on hit, hexing blade, curse enchantment, weapon makes powers cost more]

  - id: plaguebringer
    written_from: h50b02e06d
    text: |
      When you deal a [[term:wound-circles|Wound]] to a foe, they become [[Diseased]]. To affect a [[Squad]] you also
      need [[Multi Strike]], and to affect a [[Swarm]], [[Area Strike]].
    search_terms: [disease on hit, infecting weapon, weapon stops healing, pestilence, rotting blade]

  - id: weakening
    written_from: h7111a71bd
    text: |
      When you deal a [[term:wound-circles|Wound]] to a foe, they become [[Weakened]]. To affect a [[Squad]] you also
      need [[Multi Strike]], and to affect a [[Swarm]], [[Area Strike]].
    search_terms: [weaken on hit, enfeebling weapon, weapon lowers enemy attack, sapping blade]

  - id: ultimate-weapon
    written_from: hbcb70a886
    text: |
      One of your [[Soulbound Weapon]]s gets effects worth 5 slots. You can take this only once, however many weapons
      you have.
    search_terms: [best weapon, five slots, legendary weapon, most effects, final weapon upgrade]
