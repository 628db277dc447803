# yaml-language-server: $schema=../../../schemas/ghostfield/power.entries.schema.json
kind: power
entries:
  - id: aura-of-decay
    written_from: h240c7a5b9
    text: |
      Every foe of yours becomes [[Diseased]].
    search_terms: [disease the whole party, plague, mass infection, stop everyone healing, boss rot aura]

  - id: aura-of-weakness
    written_from: hf25dc2bca
    text: |
      Every foe of yours becomes [[Weakened]].
    search_terms: [weaken the whole party, mass enfeeble, lower everyone's attack, boss debuff aura]

  - id: auto-refresh
    written_from: h6bd2cfa4a
    text: |
      As this [[Maneuver]] starts or ends, the target gains 4 [[term:action-pool|Action dice]], up to their pool's
      capacity.
    search_terms: [enemy regains action dice, refill while maneuvering, boss recovers energy, monster stamina]

  - id: blink
    written_from: hef43139b6
    text: |
      You can be the target of only 1 [[Strike]] roll a round, hit or miss. After it you disappear, perhaps
      [[ruling:beyond|Beyond]], until your turn starts.
    search_terms: [enemy vanishes, teleport away, only one attack per round, phase out, disappear after being attacked]

  - id: inferno
    written_from: h12dba9e38
    text: |
      This [[Strike]] counts as fire, targets every foe of yours, and gains 4 [[ruling:bonus-dice|Bonus dice]]. Use its
      successes against each foe's [[Defense]] to find the [[term:wound-circles|Wounds]] that they take.
    search_terms: [fire attack on the whole party, hit everyone, dragon breath, boss fire aoe, burn all enemies]

  - id: magic-vortex
    written_from: h7145d2929
    text: |
      Until your next action, [[Power]]s that cost [[term:charge-pool|Charge dice]] cannot be used.
    search_terms: [antimagic, block all powers, silence everyone, no spells, shut down abilities]

  - id: poison-cloud
    written_from: hfa2e918d7
    text: |
      Every foe of yours becomes [[Poisoned]].
    search_terms: [poison the whole party, toxic gas, mass poison, noxious fumes]

  - id: spawn-critters
    written_from: h5609fe2a0
    text: |
      A [[Swarm]] of [[Critters]] joins this [[Conflict]]. It has [[Defense]] 2, 4 [[Wound Circles]] and [[Quickness]]
      rated 4.

      - Its [[Action Pool]] and [[Charge Pool]] each have room for 5 dice.
      - Its limits are 6 [[term:strike-pool|Strike dice]] spent and 5 [[Maneuver]] successes kept.
      - It has [[Leap Attack]] and [[Skipping]], and is [[Vulnerable to Fire]].
    search_terms: [summon minions, call reinforcements, create a swarm, boss adds, hatch vermin]

  - id: stream-of-power
    written_from: hdaabd4ad0
    text: |
      Gain 2 [[term:charge-pool|Charge dice]] as each of your turns starts.
    search_terms: [free charge every turn, enemy mana regeneration, boss recharges, automatic charge dice]

  - id: toxic-blast
    written_from: h56646668b
    text: |
      The target becomes [[Diseased]], [[Poisoned]] and [[Weakened]]. Each further target costs 1 more
      [[term:charge-pool|Charge die]].
    search_terms: [three conditions at once, poison disease and weaken, venom spit, multiple debuffs, acid spray]
