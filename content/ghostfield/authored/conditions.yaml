# yaml-language-server: $schema=../../../schemas/ghostfield/condition.entries.schema.json
kind: condition
entries:
  - id: blinded
    written_from: h6d5602e6c
    text: |
      Before each roll that you make, discard 1 of its dice.
    search_terms: [cannot see, lose a die on every roll, roll one fewer die, sightless, vision penalty, blind status]

  - id: diseased
    written_from: h153987458
    text: |
      You cannot heal [[term:wound-circles|Wounds]], and [[Healing]] [[Power]]s do you no good.
    search_terms: [cannot heal, healing blocked, sick, illness, infected, why can't i be healed]

  - id: hexed
    written_from: h76cf5985b
    text: |
      Each [[Power]] that costs [[term:charge-pool|Charge dice]] costs you 1 more Charge die.
    search_terms: [powers cost more, extra charge cost, cursed status, jinxed, more expensive abilities, spell tax]

  - id: poisoned
    written_from: h8b0f09b91
    text: |
      Lose 1 [[term:action-pool|Action die]] as each turn starts. This [[chapter:conflicts#conditions|Condition]] ends
      if your Action Pool is emptied.
    search_terms: [lose action dice each turn, damage over time, venom, toxin, intoxicated, poison status]

  - id: slowed
    written_from: hd5617a15d
    text: |
      You have -1 to every [[Skill]] rating.
    search_terms: [lower skill ratings, skill penalty, sluggish, reduced skills, speed debuff, slow status]

  - id: weakened
    written_from: h2cafbc4f1
    text: |
      Foes have +1 [[Defense]] against your [[Strike]]s.
    search_terms: [attacks are weaker, harder to hit enemies, attack penalty, feeble, attack debuff, weak status]

  - id: darksighted
    written_from: h041aae914
    text: |
      [[Blinded]] and [[Darkness]] cannot affect you.
    search_terms: [can see in the dark, night vision status, immune to blind, ignore darkness, darkvision buff]

  - id: empowered
    written_from: h217a80ab8
    text: |
      Your [[Strike]]s gain 1 [[ruling:bonus-dice|Bonus die]].
    search_terms: [attack buff, extra strike die, stronger attacks, damage bonus, powered up status]

  - id: quickened
    written_from: h805c86aeb
    text: |
      Your [[Maneuver]]s gain 1 [[ruling:bonus-dice|Bonus die]].
    search_terms: [speed buff, extra maneuver die, faster, hasted status, maneuver bonus]

  - id: shielded
    written_from: h11e1eb8e2
    text: |
      You have +1 [[Defense]].
    search_terms: [defense buff, harder to hit, protected status, barrier, plus one defense]

  - id: darkness
    written_from: h737569b7c
    text: |
      Everyone in the [[Conflict]] is [[Blinded]] until Darkness is removed.
    search_terms: [no light, fighting at night, everyone is blind, pitch black, dark battlefield, visibility]

  - id: custom
    written_from: hbe249c293
    text: |
      The GM may turn any [[chapter:conflicts#individual-conditions|Individual Condition]] into an
      [[chapter:conflicts#overarching-conditions|Overarching Condition]]. For example, a villain's toxic cloud might
      leave every character [[Poisoned]].
    search_terms:
      [condition on everyone, battlefield hazard, environmental effect, area status, gas cloud, homebrew condition]
