# yaml-language-server: $schema=../../schemas/rulings.schema.json
# Where the source is silent or contradicts itself. Each reading is this project's own, and none is official.
rulings:
  - id: bonus-dice
    title: What are Bonus dice?
    issue: |
      Rolls and [[Power]]s add Bonus dice throughout the source, but its glossary does not define them.
    text: |
      They are extra six-sided dice for a single roll. They come out of none of your pools, count toward no spending
      limit, and are gone after the roll, except that an ally's gift goes back to them if a [[Maneuver]] has no
      successes. Bonus dice from different sources add up.
    entries: ["action:maneuver", "action:strike", "action:achievement", "chapter:conflicts"]
    search_terms: [extra dice, bonus die, free dice]

  - id: wounds
    title: What is a Wound, and when is a character defeated?
    issue: |
      The glossary has [[Wound Circles]] but no Wound. Only [[Rise of the Phoenix]] ties defeat to marked circles, and
      nothing covers Wounds past the last circle or after a [[Conflict]].
    text: |
      Each Wound marks 1 Wound Circle, and healing a Wound clears 1. A character with every circle marked is defeated
      and takes no more turns. That includes a banished [[Eidolon]]. Further Wounds are lost. Wounds stay marked after a
      Conflict until something heals them.
    entries:
      ["term:wound-circles", "action:strike", "power:rise-of-the-phoenix", "power:banishment", "weapon-effect:banisher",
       "power:summoning", "chapter:conflicts"]
    search_terms: [knocked out, zero hit points, overkill, death]

  - id: beyond
    title: What is Beyond, and what does it cost to maneuver there?
    issue: |
      Several rules mention Beyond and Beyonders without defining them. [[Skipping]] waives an extra
      [[term:action-pool|Action die]] for maneuvering there, yet no rule charges that die.
    text: |
      Beyond is a rocky realm that gates join to the Ghostfield, and Beyonders are its people. A [[Maneuver]] made there
      costs 1 extra Action die, which is not rolled, unless you have Skipping.
    entries:
      ["power:skipping", "power:gate-sense", "power:spontaneous-gating", "power:blink", "weapon-effect:pneumatic",
       "action:maneuver"]
    search_terms: [other realm, beyonders, other dimension]

  - id: rounds
    title: What is a round?
    issue: |
      [[Initiative]] and several durations count rounds, but the source never says what one is.
    text: |
      In a round, everyone on the side that goes first takes a turn, and then everyone on the other side does. A side
      may change its own order from round to round.
    entries:
      ["term:initiative", "optional-rule:optional-countdown-die", "power:blink", "power:spontaneous-gating",
       "goal-difficulty:tricky"]
    search_terms: [turn versus round]

  - id: types-differ
    title: Are Individuals, Squads and Swarms really treated alike?
    issue: |
      The glossary handles every [[Type]] alike, as a single character. Yet the [[keyword:individual]] keyword,
      [[Area Strike]], [[Blaze]], [[Overwhelmable]] and other rules depend on the Type.
    text: |
      Whatever its Type, an entity acts as one character, with one set of pools, one [[Defense]] and one row of
      [[Wound Circles]]. A rule that names a Type still applies as written.
    entries: ["term:type", "term:type-individual", "term:type-squad", "term:type-swarm", "keyword:individual"]

  - id: skill-rating-range
    title: Can a Skill roll fewer than 2 dice, or more than 5?
    issue: |
      The [[Maneuver]] and [[Achievement]] rolls allow a [[Skill]] of 2 to 5. But [[Skill Boost]] raises a rating to 6
      or 7, and [[Slowed]] lowers a 2 to 1. The source also calls the same number a rank, a value and a rating.
    text: |
      2 to 5 is the usual range, not a limit: roll as many dice as the rating is after all changes. Rank, value and
      rating are one thing, which this reference calls the rating.
    entries: ["action:maneuver", "action:achievement", "condition:slowed", "power:eidolon-skill-boost", "term:skill"]

  - id: marked-skills
    title: Can I use a Skill that is already marked?
    issue: |
      You mark the chosen [[Skill]] if it is unmarked. The source does not say what a marked one can do, or whether a
      character with a single Skill earns the 2 free dice.
    text: |
      Yes. It rolls its full rating and marks nothing new. A character with only 1 Skill never marks it, and so never
      gets the 2 free dice.
    entries: ["action:maneuver", "action:achievement", "term:skill", "power:eidolon-skill-set"]
    search_terms: [reuse a skill, same skill twice]

  - id: traits
    title: Do Traits start marked, and how often can I reroll?
    issue: |
      Character creation does not say whether [[term:trait]]s begin marked. The reroll has no stated timing, and no
      limit for each roll.
    text: |
      Traits start unmarked. A roll gets at most 1 reroll, whoever's Trait pays for it. Make it before any dice are
      discarded.
    entries:
      ["term:trait", "action:maneuver", "action:strike", "action:achievement", "optional-rule:optional-trait-bonuses",
       "chapter:character-creation"]
    search_terms: [reroll twice, second reroll]

  - id: kept-successes
    title: Which successes do I keep from a Maneuver?
    issue: |
      A [[Maneuver]] has you choose up to 5 successes and then distribute them, although each face already names a pool.
    text: |
      Your choice is which to keep, not where they go. The face of each fixes its pool: a 3, 4 or 5 is a
      [[term:strike-pool|Strike die]], and a 6 is a [[term:charge-pool|Charge die]] unless you cannot use Charge dice
      or [[ruling:pool-capacity|have no room]] for it. If you have nothing to spend Charge dice on, say so as you roll.
    entries: ["action:maneuver", "action:combined-maneuver", "power:maneuver-boost"]

  - id: maneuver-tokens
    title: Can one Maneuver earn 2 Awesome Tokens?
    issue: |
      The source gives a token for a good description and another for gaining 5 dice, each capped at 1 for a
      [[Maneuver]]. It does not say whether they share the cap, or whether the 2 free dice for marking every [[Skill]]
      count toward the 5.
    text: |
      Yes: the caps are separate. The 2 free dice count neither toward the 5 that earn a token nor against the limit on
      successes kept.
    entries: ["action:maneuver", "term:awesome-tokens", "power:leadership"]

  - id: pool-capacity
    title: What happens to dice that do not fit in a pool?
    issue: |
      The [[Charge Pool]] has a capacity, but no general rule covers earning dice when it is full. In a [[Maneuver]],
      a 6 is a Strike die for someone who cannot use Charge dice, and the source does not say whether having no room
      counts as that. The [[Strike Pool]] is given no capacity.
    text: |
      - A Charge die that does not fit is one that you cannot use. So in a Maneuver, each kept 6 that your Charge Pool
        has no room for is a Strike die. It still counts toward the 5 dice that earn an
        [[term:awesome-tokens|Awesome Token]].
      - Any other Charge dice over the capacity, such as those from a [[term:passion]] or from being disarmed, are lost.
      - In either case, a [[Charge Container]] may take one first.
      - The Strike Pool holds any number of dice: only how many you spend at once is limited.
    entries:
      ["term:charge-pool", "term:strike-pool", "term:dice-pool", "action:maneuver", "action:combined-maneuver",
       "power:stream-of-power", "weapon-effect:charge-container"]
    search_terms: [pool overflow, full charge pool]

  - id: helpers-dice
    title: How many dice can helpers and allies add?
    issue: |
      Helpers add 0 to 2 [[term:action-pool|Action dice]], which could mean each or all together. An ally's gift of 1
      Action die appears under [[Maneuver]] alone.
    text: |
      Each helper may add up to 2. A gifted die works only in a Maneuver, never in a [[Strike]] or an [[Achievement]].
    entries: ["action:combined-maneuver", "action:combined-achievement", "action:maneuver"]
    search_terms: [gift dice, give a die to an ally]

  - id: achievement-progress
    title: Do successes toward a Goal add up over several rolls?
    issue: |
      The source compares the total of successes with the difficulty, and refunds dice only when there are none. Both
      hint at a running total, but no rule records progress between rolls.
    text: |
      No: a single roll must reach the difficulty. This reading is doubtful, so agree on it before play. A table that
      prefers a running total can take each roll's successes off the difficulty that remains.
    entries: ["action:achievement", "action:combined-achievement", "term:goal", "chapter:goals"]
    search_terms: [partial progress, accumulate successes]

  - id: spent-dice
    title: Which dice do I get back after a roll?
    issue: |
      The source lists refunds for a missed [[Strike]], and for a [[Maneuver]] or an [[Achievement]] with no successes.
      It is silent on a hit, and on an Achievement that has some successes but too few.
    text: |
      After a hit, or a Maneuver or Achievement with at least 1 success, no die is refunded.
      [[term:charge-pool|Charge dice]] are never refunded, except through [[Doubt]]. For Doubt, a failed roll is any
      Strike that misses or Achievement that falls short.
    entries: ["action:strike", "action:achievement", "action:maneuver", "passion:doubt"]
    search_terms: [refund, lose dice on a miss]

  - id: defense-floor
    title: Can Defense fall to 0?
    issue: |
      A [[Goal]] can take 2 from a [[Defense]] of 2, but a [[Strike]] divides its successes by Defense.
    text: |
      No. Defense is never lower than 1. Whatever raises it, or makes it count as higher, starts from there: a
      [[Weakened]] attacker faces Defense 2.
    entries: ["term:defense", "action:strike", "goal-difficulty:easy", "goal-difficulty:tricky", "condition:weakened"]
    search_terms: [minimum defense, zero defense]

  - id: defense-cap
    title: Is Defense capped at 6?
    issue: |
      The advice on enemies calls 6 the most that a player character has. But [[power:resilience]] taken 3 times gives
      5, and a Resistance makes that 8. Only [[Catching Your Breath]] states a cap.
    text: |
      No. The cap of 6 limits only the bonus from Catching Your Breath, and never lowers a [[Defense]] that is already
      higher.
    entries:
      ["term:defense", "action:catching-your-breath", "power:resilience", "power:resistance-to-fire",
       "power:resistance-to-frost", "power:resistance-to-electricity", "condition:shielded", "chapter:enemies"]
    search_terms: [maximum defense, highest defense]

  - id: breath-and-resistance
    title: Does a Resistance count toward the cap on Catching Your Breath?
    issue: |
      [[Catching Your Breath]] adds 1 to [[Defense]], but not past 6. A Resistance and [[Weakened]] also make Defense
      count as higher, and the source does not say which is added first.
    text: |
      Yes. Add everything of the defender's own first, including [[Shielded]] and a Resistance to this [[Strike]]'s
      element. Catching Your Breath then adds 1 if the total is below 6. So Defense 3 with [[power:resistance-to-fire]]
      counts as 6 against fire, and as 4 against anything else.

      Weakened belongs to the attacker. It is added last, and is not capped.
    entries:
      ["action:catching-your-breath", "power:resistance-to-fire", "power:resistance-to-frost",
       "power:resistance-to-electricity", "power:eidolon-resistance-to-fire", "power:eidolon-resistance-to-frost",
       "power:eidolon-resistance-to-electricity", "condition:weakened"]
    search_terms: [order of defense bonuses]

  - id: half-action-pool
    title: How is half of an odd Action Pool rounded?
    issue: |
      [[Catching Your Breath]] restores half the [[Action Pool]]'s capacity, and gives no rounding.
    text: |
      Round up, as you do when the [[Charge Pool]] is halved after a [[Conflict]]. A capacity of 5 restores 3 dice.
    entries: ["action:catching-your-breath", "power:eidolon-stamina", "stat-block:critters"]

  - id: stacking-strike-powers
    title: Can I use several Strike Powers on one roll?
    issue: |
      A [[Strike]] may use more than one [[chapter:powers|Strike Power]], but the source does not say whether they stack
      or can be repeated.
    text: |
      Yes. Pay for each and add their [[ruling:bonus-dice|Bonus dice]] together. Each [[Power]] can be used once in a
      roll, even if an ally using [[Super Combo Strike]] has it too, and the [[Elemental]] keyword still forbids mixing
      elements.
    entries: ["action:strike", "action:achievement", "power:super-combo-strike", "chapter:powers"]
    search_terms: [stack powers, same power twice]

  - id: disarm-roll
    title: How many dice does a disarmed player roll?
    issue: |
      The roll is twice the number of effect slots, plus 2 for each further weapon. The source does not say whose slots
      are counted, or whether [[Returning]] helps after a lost [[Conflict]].
    text: |
      Count the slots of one weapon, since [[Weapon Upgrade]] gives all of a character's weapons the same number. Losing
      2 weapons of 3 slots each gives 8 dice. A weapon with [[Ultimate Weapon]] counts as the 4 slots that this effect
      fills. A Returning weapon is recovered at difficulty 6, in this Conflict or a later one.
    entries:
      ["term:awesome-tokens", "power:improved-grip", "weapon-effect:returning", "weapon-effect:ultimate-weapon",
       "chapter:weapons"]

  - id: blinded-die
    title: Which die does Blinded remove?
    issue: |
      [[Blinded]] and [[Darkbound]] each take a die from a roll. Neither says which die, or what happens on a reroll.
    text: |
      Whoever rolls picks the die. It is lost once, before the first roll, and a reroll costs no other.
    entries: ["condition:blinded", "weakness:darkbound"]

  - id: poisoned-timing
    title: When does Poisoned take its die?
    issue: |
      [[Poisoned]] costs a die as each turn starts, which could mean everyone's turn or only the victim's.
    text: |
      Only as the victim's own turn starts. The [[chapter:conflicts|Condition]] ends the moment their [[Action Pool]] is
      empty, however it was emptied.
    entries: ["condition:poisoned"]

  - id: hexed-cost
    title: Which Powers cost more while Hexed?
    issue: |
      [[Hexed]] adds 1 [[term:charge-pool|Charge die]] for each [[Power]] that has a cost. The source does not single
      out [[chapter:powers|Boost Powers]] or [[Summoning]], or several Powers in one action.
    text: |
      All of them, and each separately. [[Blaze]] with [[Elemental Surge]] costs 2 more Charge dice than usual. The
      extra die buys nothing: no further ally for [[Guard]], and no [[ruling:bonus-dice|Bonus die]] for
      [[Super Combo Strike]].
    entries:
      ["condition:hexed", "power:summoning", "power:guard", "power:super-combo-strike", "power:elemental-surge",
       "chapter:powers"]

  - id: darkness
    title: Whom does Darkness affect, and what does Shining stop?
    issue: |
      An [[chapter:conflicts|Overarching Condition]] may cover one side or both, while [[Darkness]] names everyone.
      [[Shining]] gives immunity to Darkness, but not to [[Blinded]].
    text: |
      Darkness covers both sides unless the GM says otherwise. Shining stops the Blinded that comes from Darkness, but
      not Blinded from anything else, such as the [[Blindness]] [[Power]].
    entries: ["condition:darkness", "weapon-effect:shining", "power:conjure-darkness", "power:blindness"]

  - id: restore-slowed
    title: Does Restore remove Slowed?
    issue: |
      [[Restore]] lists every harmful [[chapter:conflicts|Individual Condition]] except [[Slowed]].
    text: |
      No. The list stands as printed. A [[Tough]] [[Goal]] can remove Slowed, and it ends with the [[Conflict]].
    entries: ["power:restore", "condition:slowed"]

  - id: body-resistance
    title: Does Body Resistance stop Poison and Weaken?
    issue: |
      [[Slow]] has the [[Body]] keyword, but [[Poison]] and [[Weaken]] do not.
    text: |
      Yes. [[power:body-resistance]] gives immunity to [[Poisoned]] and [[Weakened]] themselves, whatever inflicts them.

      A [[Power]] that would do nothing but inflict a [[chapter:conflicts|Condition]] on one target cannot be used on a
      target who is immune to it. The same goes for every other immunity, such as [[power:darksight]] against
      [[Blindness]].
    entries: ["power:poison", "power:weaken", "power:body-resistance", "power:eidolon-body-resistance", "keyword:body"]

  - id: diseased-healing
    title: Whose Diseased stops a Power that both wounds and heals?
    issue: |
      A [[Healing]] [[Power]] cannot be used on a [[Diseased]] target. [[Life Drain]], [[Life Transfer]] and
      [[Vampiric Strike]] each have a victim as well as someone who is healed.
    text: |
      Only that of the character who would be healed. Being Diseased does not protect the victim.
    entries:
      ["condition:diseased", "keyword:healing", "power:life-drain", "power:life-transfer", "power:vampiric-strike"]

  - id: weapon-conditions
    title: Do Conditions from a weapon end with the Conflict?
    issue: |
      Every [[chapter:conflicts|Condition]] is removed when a [[Conflict]] ends, but [[Haste]] and [[Protection]] grant
      theirs for as long as the weapon is in use.
    text: |
      No. You have the Condition whenever you wield the weapon.
    entries: ["weapon-effect:haste", "weapon-effect:protection", "chapter:conflicts"]

  - id: vengeance
    title: What do the higher amounts in Vengeance replace?
    issue: |
      [[Vengeance]] pays at the start of a [[Conflict]] and for each [[term:wound-circles|Wound]]. Against the nemesis's
      faction it pays 2 or 3 dice instead, without saying for which.
    text: |
      Both. You gain 2 (or 3) [[term:charge-pool|Charge dice]] at the start, and as many again for each Wound that you
      take.
    entries: ["passion:vengeance"]

  - id: bloodlust
    title: Whose Wounds count for Bloodlust?
    issue: |
      [[Bloodlust]] pays for each [[term:wound-circles|Wound]] inflicted on a foe, without saying who must inflict it.
      [[Glory]], unlike Bloodlust, expressly leaves out your [[Eidolon]]s.
    text: |
      Those that you or your own Eidolon deal. Wounds that other allies deal earn you nothing.
    entries: ["passion:bloodlust"]

  - id: repeat-limits
    title: How do repeat limits and a Power's level work?
    issue: |
      The [[keyword:multiple|Multiple]] keyword has a single limit, but the source prints it as a list, as a formula, or
      in tiers by level. Some [[Power]]s also refer to their own level.
    text: |
      - The last number of a list is the limit.
      - In a formula or a tier, the level is the [[Eidolon]]'s. So a level 0 Eidolon cannot take
        [[power:eidolon-toughness]].
      - A Power's own level is the number of times that you have taken it. Each time counts as one of your Powers.
    entries:
      ["keyword:multiple", "power:eidolon-resilience", "power:eidolon-toughness", "power:eidolon-skill-boost",
       "power:soulsmith", "power:empower-eidolon"]
    search_terms: [take a power twice, power rank]

  - id: implied-prerequisites
    title: Which Powers need another Power first?
    issue: |
      The source states most prerequisites only in the captions of its tables. Some [[Power]]s also improve another
      Power without saying that you must have it.
    text: |
      - Every other [[Soulbound Weapon Power]] needs [[Soulbound Weapon]]. [[Immediate Imbuement]] needs [[Soulsmith]]
        too.
      - Every [[Summoning Power]] other than [[Open Bond]] and [[Summoning]] needs both of those.
      - [[Magnificent Companion]] and [[Unbreakable Bond]] need [[Companion]] too. As printed, Magnificent Companion
        also needs [[Empower Eidolon]] 1 or 2, to match the Companion's level.
    entries:
      ["power:immediate-imbuement", "power:magnificent-companion", "power:unbreakable-bond", "power:soulsmith",
       "power:weapon-upgrade", "power:companion"]
    search_terms: [prerequisites, requirements]

  - id: guard-duration
    title: How long does Guard last, and whose Defense counts?
    issue: |
      [[Guard]] ends only after a [[Strike]] has come at the guard. The source gives no other end, and does not say
      whose [[Defense]] a redirected Strike faces.
    text: |
      Guard lasts until your first turn after a Strike reaches you, whether redirected or direct, and covers any other
      Strikes until then. A redirected Strike is rolled against the Defense of the one who guards.
    entries: ["power:guard", "power:eidolon-auto-guard"]

  - id: raised-limits
    title: Do Achievement Boost and Tactical Maneuvering add up?
    issue: |
      Both [[Power]]s raise a limit on [[term:strike-pool|Strike dice]] for the leader of a [[Combined Achievement]].
      The source does not say whether [[Achievement Boost]] raises the limit for the whole group.
    text: |
      Yes, and both raise the limit for the whole roll. A leader with 1 of each allows 11 Strike dice, whoever supplies
      them.
    entries: ["power:achievement-boost", "power:tactical-maneuvering", "action:combined-achievement"]

  - id: vampiric-strike-targets
    title: What if Vampiric Strike cannot affect its target?
    issue: |
      [[Vampiric Strike]] has the [[keyword:individual]] and [[Soul]] keywords, but the [[Strike]] that carries it has
      neither.
    text: |
      The Strike deals its [[term:wound-circles|Wounds]] as usual, and you heal nothing. That is so against a foe with
      [[power:soul-resistance]], and against a [[Squad]] or a [[Swarm]] unless you use [[Mass Effect]].
    entries: ["power:vampiric-strike", "power:soul-resistance", "power:eidolon-soul-resistance"]

  - id: elemental-surge
    title: Does a weapon's aura count for Elemental Surge?
    issue: |
      [[Elemental Surge]] needs an [[Elemental]] effect on the [[Strike]]. But it is a [[chapter:powers|Boost Power]],
      and those are said to improve other [[Power]]s.
    text: |
      Yes. Any Strike that counts as electricity, fire or frost qualifies, whether a Power, an aura or a [[Goal]] made
      it so.
    entries:
      ["power:elemental-surge", "weapon-effect:fire-aura", "weapon-effect:frost-aura", "weapon-effect:shock-aura"]

  - id: shadow-strike
    title: Does Shadow Strike work on a foe who can see in the dark?
    issue: |
      [[Shadow Strike]] needs a foe afflicted by [[Darkness]] or [[Blinded]]. The source does not say whether that
      covers an immune foe standing in Darkness.
    text: |
      No. A [[chapter:conflicts|Condition]] does not afflict someone who is immune to it.
    entries: ["power:shadow-strike"]

  - id: repeated-effects
    title: Can a weapon hold the same effect twice?
    issue: |
      The source neither allows nor forbids filling several slots with one effect.
    text: |
      No. Only something with the [[keyword:multiple|Multiple]] keyword can be taken again, and no weapon effect has it.
      Different weapons may hold the same effect, [[Ultimate Weapon]] aside.
    entries: ["power:soulbound-weapon", "power:weapon-upgrade", "chapter:weapons"]
    search_terms: [stack weapon effects]

  - id: superior-power-control
    title: When is Superior Power Control paid for with Guard?
    issue: |
      Its cost is paid after the [[Strike]] roll, but it can also be used in a [[Maneuver]], where there is none.
    text: |
      Pay after whichever roll it follows. In a Maneuver, the [[term:charge-pool|Charge dice]] that you have just earned
      can pay for it and for [[Guard]].
    entries: ["power:superior-power-control", "power:guard"]

  - id: mixed-elements
    title: Can one weapon hold different elements?
    issue: |
      The [[Elemental]] keyword forbids combining different elements, yet each aura says what to do when its weapon has
      another element too.
    text: |
      Yes, but each [[Strike]] has only one element, and only the [[Power]]s and auras of that element add to it.
      [[Fire Eater]], [[Frost Eater]] and [[Shock Eater]] work whichever element you strike with.
    entries:
      ["keyword:elemental", "weapon-effect:fire-aura", "weapon-effect:frost-aura", "weapon-effect:shock-aura",
       "weapon-effect:fire-eater", "weapon-effect:frost-eater", "weapon-effect:shock-eater"]
    search_terms: [mix fire and frost, two elements]

  - id: aura-set-aside
    title: Can I strike with frost when my weapon has only a Fire Aura?
    issue: |
      An aura makes your attacks its own element, and lets you pick only among the effects on that weapon. The source
      does not say what happens when a [[Power]] or a [[Goal]] gives the [[Strike]] another element. The [[Elemental]]
      keyword forbids mixing the two, which could mean that the Power cannot be used at all.
    text: |
      Yes. Declare the other element before you roll, and the aura is set aside for that Strike: it gives neither its
      element nor its [[ruling:bonus-dice|Bonus die]]. So [[Frost Spikes]] works with a [[Fire Aura]] weapon, without the
      aura's die. You cannot set an aura aside to strike with no element at all.
    entries:
      ["keyword:elemental", "weapon-effect:fire-aura", "weapon-effect:frost-aura", "weapon-effect:shock-aura"]
    search_terms: [switch off an aura, power and aura differ]

  - id: elemental-force
    title: What does Elemental Force double for the Eater effects?
    issue: |
      [[Elemental Force]] doubles the [[ruling:bonus-dice|Bonus dice]] from [[Fire Eater]], [[Frost Eater]] and
      [[Shock Eater]], but those give only [[term:charge-pool|Charge dice]].
    text: |
      It doubles their Charge dice: you gain 2 in place of 1.
    entries:
      ["weapon-effect:elemental-force", "weapon-effect:fire-eater", "weapon-effect:frost-eater",
       "weapon-effect:shock-eater"]

  - id: wound-triggers
    title: Does a weapon effect that needs 1 Wound work when I deal more?
    issue: |
      These effects apply on inflicting 1 [[term:wound-circles|Wound]], which could be read as exactly 1.
    text: |
      Yes. They apply whenever you deal at least 1 Wound.
    entries:
      ["weapon-effect:poisonous", "weapon-effect:cursed", "weapon-effect:plaguebringer", "weapon-effect:weakening"]

  - id: ultimate-weapon
    title: Does Ultimate Weapon give 5 slots in all, or 5 more?
    issue: |
      [[Ultimate Weapon]] fills 4 slots and grants 5 slots of effects. The source does not say whether the 4 can still
      be used.
    text: |
      5 in all. Ultimate Weapon fills the weapon's 4 slots, and holds 5 slots of other effects.
    entries: ["weapon-effect:ultimate-weapon", "power:weapon-upgrade"]

  - id: soulsmith-slots
    title: Does Soulsmith's level limit each effect, or all of them together?
    issue: |
      Your level in [[Soulsmith]] limits the slots that the effects you place may fill. That could apply to each effect
      or to their total.
    text: |
      Each effect. With Soulsmith 2 you can place any effects of 1 or 2 slots that the weapon has room for.
    entries: ["power:soulsmith", "power:immediate-imbuement"]

  - id: eidolon-turns
    title: Does an Eidolon have a turn of its own?
    issue: |
      [[Command Eidolon]] spends the summoner's action, yet several weaknesses speak of the [[Eidolon]]'s turn.
    text: |
      No. It acts when its summoner spends an action to command it, when an [[term:awesome-tokens|Awesome Token]] buys
      it an action, or when a [[Power]] such as [[Warfare Summoning]] lets it. That action is what the rules call its
      turn. It may use that turn to help in a [[Combined Maneuver]] or [[Combined Achievement]], though not with its own
      summoner.
    entries:
      ["term:eidolon", "action:command-eidolon", "power:summoning", "power:warfare-summoning", "power:companion",
       "action:combined-maneuver", "action:combined-achievement", "weakness:cowardly", "weakness:crazy",
       "weakness:restless", "chapter:eidolons"]
    search_terms: [when does my summon act]

  - id: eidolon-borrowed-dice
    title: Which of its summoner's dice can an Eidolon spend?
    issue: |
      An [[Eidolon]] may use its summoner's [[term:action-pool|Action dice]] in a [[Maneuver]]. For a [[Strike]] or an
      [[Achievement]], the source names only [[term:strike-pool|Strike dice]] and [[term:charge-pool|Charge dice]].
    text: |
      Only those named for the action. Any Action dice in its Strike or Achievement come from its own pool, and so do
      any Charge dice in its Maneuver.
    entries: ["term:eidolon", "action:command-eidolon"]

  - id: eidolon-limits
    title: What are an Eidolon's dice limits?
    issue: |
      The steps for creating an [[Eidolon]] set its pools, but no limit on [[term:strike-pool|Strike dice]] spent or
      [[Maneuver]] successes kept.
    text: |
      The usual ones: it spends up to 6 Strike dice in a roll and keeps up to 5 successes from a Maneuver.
    entries: ["term:eidolon", "power:eidolon-strike-boost", "chapter:eidolons"]

  - id: eidolon-scene-benefit
    title: Can I choose an Eidolon as a Scene benefit?
    issue: |
      [[Open Bond]] lets you choose its [[Eidolon]] as a [[chapter:scenes|Scene benefit]], but the list of benefits
      leaves that out.
    text: |
      Yes. If you have an Open Bond with no Eidolon yet, choosing one takes the place of your benefit for that
      [[Scene]].
    entries: ["power:open-bond", "chapter:scenes"]

  - id: elemental-strike
    title: What is an Elemental Strike?
    issue: |
      Three sample [[Goal]]s cause an Elemental Strike with free dice. The term is never defined.
    text: |
      It is a [[Strike]] based on electricity, fire or frost; name the element when you create the Goal. Roll the free
      dice in place of [[term:strike-pool|Strike dice]], and resolve it like any other Strike.
    entries: ["goal-difficulty:tricky", "goal-difficulty:tough", "goal-difficulty:heroic", "power:elemental-surge"]

  - id: goal-durations
    title: How long does a Goal's outcome last?
    issue: |
      Most sample outcomes, such as a change to [[Defense]] or a borrowed [[Power]], have no duration.
    text: |
      Until the [[Conflict]] ends, unless the [[Goal]] says otherwise.
    entries:
      ["goal-difficulty:easy", "goal-difficulty:tricky", "goal-difficulty:tough", "goal-difficulty:heroic",
       "chapter:goals"]

  - id: average-opponent-type
    title: What Type is the Average Opponent?
    issue: |
      Every enemy must have a [[Type]], but the [[Average Opponent]] is given none.
    text: |
      The GM chooses. If nobody does, it is an [[term:type-individual]].
    entries: ["stat-block:average-opponent"]

  - id: critters-figures
    title: What do the Critters' figures mean?
    issue: |
      The [[Critters]] have [[term:wound-circles|Wounds]] and pool limits, where other enemies have Wound Circles and
      capacities. Their rows "6, 6, 6" and "5, 5" have no labels.
    text: |
      Read them in the order used for creating any enemy. The Critters have 4 Wound Circles, and both pools have a
      capacity of 5. They spend up to 6 [[term:strike-pool|Strike dice]] in a [[Strike]], an [[Achievement]] or a
      [[Combined Achievement]], and keep up to 5 successes from a [[Maneuver]] or a [[Combined Maneuver]].
    entries: ["stat-block:critters", "power:spawn-critters"]

  - id: enemy-powers
    title: Which version of a Power does an enemy take, and which weaknesses?
    issue: |
      Some [[Power]]s, such as [[power:strike-boost]], have one version for players and another for [[Eidolon]]s.
      [[Restless]] and [[Weak Spot]] depend on level, which enemies lack.
    text: |
      Enemies take the player version. They may have any weakness, whatever level it asks for.
    entries: ["stat-block:average-opponent", "weakness:restless", "weakness:weak-spot", "chapter:enemies"]

  - id: adversity-keywords
    title: Do Adversity Powers have keywords?
    issue: |
      The source prints no keyword on any [[chapter:enemies|Adversity Power]], even where a similar player [[Power]] has
      one.
    text: |
      [[Inferno]] is [[Elemental]] (Fire), like every other Power that makes a [[Strike]] fire-based. The rest have
      none, so they affect targets of any [[Type]]. Immunity to a [[chapter:conflicts|Condition]] still protects against
      them.
    entries:
      ["power:aura-of-decay", "power:aura-of-weakness", "power:poison-cloud", "power:toxic-blast", "power:inferno",
       "chapter:enemies"]

  - id: magic-vortex
    title: Whom does Magic Vortex block?
    issue: |
      [[Magic Vortex]] stops [[Power]]s that cost [[term:charge-pool|Charge dice]], without saying whose.
    text: |
      Everyone's, including those of the user and the user's allies. It also ends if its user is defeated.
    entries: ["power:magic-vortex"]

  - id: auto-refresh
    title: Who is the target of Auto Refresh?
    issue: |
      [[Auto Refresh]] refills a target's [[Action Pool]], but does not say who can be the target.
    text: |
      The character who uses it.
    entries: ["power:auto-refresh"]

  - id: flashback-cost
    title: How many actions does a large flashback cost?
    issue: |
      From 3 player characters up, every 2 extra characters cost 1 more action. The source does not say how an odd one
      counts.
    text: |
      1 action for 2 player characters, 2 actions for 3 or 4, and 3 actions for 5 or 6.
    entries: ["optional-rule:optional-flashbacks"]

  - id: cowardly-hiding
    title: How long does a Cowardly Eidolon hide?
    issue: |
      A wounded [[Cowardly]] [[Eidolon]] hides for its next turn, and cannot be attacked that turn. But foes do not
      attack during its turn, so read narrowly the hiding would do nothing.
    text: |
      It hides from the turn on which it catches its breath until it next acts, as the bonus from
      [[Catching Your Breath]] does.
    entries: ["weakness:cowardly", "power:eidolon-auto-guard"]

  - id: several-targets
    title: Which Bonus dice count when a Strike has several targets?
    issue: |
      [[Inferno]], or 3 [[term:awesome-tokens|Awesome Tokens]], apply one roll to several targets. The source does not
      say whose [[Type]] and weakness decide the [[ruling:bonus-dice|Bonus dice]], or what happens when two of the
      targets have the same guard.
    text: |
      The first target that you name decides the dice, and each target then uses its own [[Defense]]. Nobody is hit
      twice by one roll, even if they [[Guard]] another of its targets. You take your dice back only if it misses them
      all. entries: ["action:strike", "power:inferno", "term:awesome-tokens", "power:guard"]

  - id: redirected-passions
    title: Whose Passion answers a Strike that was redirected?
    issue: |
      [[Anger]] and [[Love]] pay when a foe attempts a [[Strike]] on someone. With [[Guard]], it is aimed at one
      character and reaches another.
    text: |
      Anger pays only the one whom it reaches. Love pays if the loved one is either of the two, just as it pays for
      [[term:wound-circles|Wounds]] that you take in their place.
    entries: ["passion:anger", "passion:love", "power:guard", "power:eidolon-auto-guard"]

  - id: healing-the-defeated
    title: Can Life Transfer bring back a defeated ally?
    issue: |
      [[Life Transfer]] heals an ally who is present, and does not say that they must be standing. Only
      [[Rise of the Phoenix]] speaks of bringing someone back.
    text: |
      Yes, since they then have an unmarked circle. A defeated [[Eidolon]] has disappeared, so it must still be summoned
      again, unless it is a [[Companion]].
    entries: ["power:life-transfer", "power:rise-of-the-phoenix", "power:summoning"]
