# yaml-language-server: $schema=../../../schemas/ghostfield/action.entries.schema.json
kind: action
entries:
  - id: maneuver
    written_from: h96508c8f1
    text: |
      Earn [[term:strike-pool|Strike dice]] and [[term:charge-pool|Charge dice]].

      1. Describe your move, pick a [[Skill]] and mark it, unless it is your only one. If none fits, use 2 Skill dice
         and mark nothing. The GM may give 1 [[term:awesome-tokens|Awesome Token]] for the description.
      2. Roll your Skill rating (2 to 5), up to 2 [[term:action-pool|Action dice]] and any
         [[ruling:bonus-dice|Bonus dice]]. You may pay for [[chapter:powers#maneuver-powers|Maneuver Powers]]. Each
         ally, even if defeated or absent, may give 1 Action die as a Bonus die without using their turn.
      3. You or an ally may unmark a [[term:trait]] to reroll every 1 and 2.
      4. Keep up to 5 successes (3 or higher) of your choice; some [[Power]]s raise this limit. Discard the rest. With
         no successes, Action dice and gifts go back to their owners.
      5. Each kept 3, 4 or 5 is a Strike die. Each 6 is a Charge die, or a Strike die if you cannot use Charge dice.
         Gaining 5 or more earns 1 Awesome Token.
      6. If all your Skills are now marked, share 2 free dice between your Strike Pool and Charge Pool as you like, then
         unmark every Skill.

      An [[Eidolon]] may mix in its summoner's Action dice, and the summoner may unmark a Trait for it.
    search_terms:
      [build up dice, how do i get strike dice, how do i get charge dice, earn dice, set up an attack, stunt,
       generate resources, mark a skill, gift a die to an ally]

  - id: combined-maneuver
    written_from: h9a336caef
    text: |
      A leader makes one [[Maneuver]] with help.

      - Each helper uses up their turn, and gives the leader 1 [[ruling:bonus-dice|Bonus die]].
      - Helpers may add up to 2 [[term:action-pool|Action dice]] to those that the leader spends.
      - An [[Eidolon]] cannot lead, and cannot combine with its own summoner.
    search_terms:
      [team maneuver, help an ally maneuver, assist, build dice together, teamwork, group maneuver, cooperate]

  - id: achievement
    written_from: hd27d884a4
    text: |
      Try to achieve a [[Goal]].

      1. Pick a [[Skill]] and mark it, unless it is your only one. If none fits, use 2 Skill dice and mark nothing.
      2. Roll your Skill rating (2 to 5), 1 to 6 [[term:strike-pool|Strike dice]] (some [[Power]]s raise this limit), up
         to 2 [[term:action-pool|Action dice]] and any [[ruling:bonus-dice|Bonus dice]]. You may pay for
         [[chapter:powers#achievement-powers|Achievement Powers]]. If the GM agrees, you may also pay for
         [[chapter:powers#strike-powers|Strike Powers]] that give Bonus dice; the GM sets how many, up to the usual
         number.
      3. You or an ally may unmark a [[term:trait]] to reroll every 1 and 2.
      4. You achieve the Goal if your total of successes (3 or higher) reaches its difficulty. With no successes, your
         Strike dice and Action dice go back to their pools and the rest are discarded.
      5. If all your Skills are now marked, share 2 free dice between your Strike Pool and [[Charge Pool]] as you like,
         then unmark every Skill.

      An [[Eidolon]] may mix in its summoner's Strike dice and Charge dice, and the summoner may unmark a Trait for it.
    search_terms:
      [complete a goal, how do i achieve an objective, attempt a task in combat, roll against goal difficulty,
       objective roll, accomplish, do something other than attack]

  - id: combined-achievement
    written_from: hc40492bbd
    text: |
      A leader makes one [[Achievement]] with help.

      - Each helper uses up their turn, and gives the leader 1 [[ruling:bonus-dice|Bonus die]].
      - Helpers may add up to 2 [[term:action-pool|Action dice]] to those that the leader spends.
      - Helpers may add [[term:strike-pool|Strike dice]], but the whole roll holds no more than 6 of them. Some
        [[Power]]s raise this limit.
      - An [[Eidolon]] cannot lead, and cannot combine with its own summoner.
    search_terms:
      [team goal, help an ally with a goal, assist, work together on an objective, teamwork, group achievement,
       cooperate]

  - id: catching-your-breath
    written_from: h11467f6f3
    text: |
      Recover, and keep your guard up.

      - You have +1 [[Defense]], to a maximum of 6, until your next action starts.
      - Regain [[term:action-pool|Action dice]] equal to half your Action Pool's capacity, but no more than it can hold.
        They arrive as this turn ends, which matters if a [[chapter:conflicts#conditions|Condition]] affects that pool.
    search_terms:
      [rest in combat, recover action dice, refill action pool, out of action dice, defend, take a breather,
       regain stamina, defensive stance, how do i get action dice back]

  - id: strike
    written_from: h63344c51e
    text: |
      Try to deal [[term:wound-circles|Wounds]] to a foe.

      1. Roll 1 to 6 [[term:strike-pool|Strike dice]] (some [[Power]]s raise this limit), up to 2
         [[term:action-pool|Action dice]] and any [[ruling:bonus-dice|Bonus dice]]. You may pay for
         [[chapter:powers#strike-powers|Strike Powers]].
      2. You or an ally may unmark a [[term:trait]] to reroll every 1 and 2.
      3. You hit if your successes (3 or higher) reach the target's [[Defense]].

      - **Hit:** divide your successes by that Defense, round down, and deal that many Wounds.
      - **Miss:** your Strike dice and Action dice go back to their pools and the rest are discarded.

      An [[Eidolon]] may mix in its summoner's Strike dice and [[term:charge-pool|Charge dice]], and the summoner may
      unmark a Trait for it.
    search_terms:
      [attack, how do i attack, deal damage, hit an enemy, attack roll, to hit, how many wounds, hurt a foe, miss,
       damage calculation]

  - id: power
    written_from: h331f29c38
    text: |
      Use an [[chapter:powers#action-powers|Action Power]]: pay its cost in [[term:charge-pool|Charge dice]] and do what
      it says.

      An [[Eidolon]] may mix in its summoner's Charge dice.
    search_terms:
      [use a power, cast a spell, activate an ability, how do i use a power, spend charge dice, pay for a power]

  - id: command-eidolon
    written_from: hd9887d095
    text: |
      Have a summoned [[Eidolon]] take 1 action.
    search_terms:
      [order my summon, control a pet, make my eidolon attack, direct a creature, give orders, how does my summon act]

  - id: switch-soulbound-weapon
    written_from: h1c9946862
    text: |
      Put away the [[Soulbound Weapon]] that you are using, and take up another of yours.
    search_terms: [change weapons, swap weapon, draw another weapon, equip, wield a different weapon]

  - id: sacrifice
    written_from: hc4316c6b7
    text: |
      Give up your character, even one who is already defeated, to achieve 1 [[Goal]] of your choice with no roll.

      - The character is gone, either at once or when the [[Conflict]] ends. The GM may let this be temporary.
      - Only you can make this choice: the GM cannot kill a player character.
    search_terms:
      [character death, can i die, heroic death, give my life, last stand, martyr, automatically achieve a goal,
       can the gm kill me]
