# yaml-language-server: $schema=../../../schemas/untold/resolution.entries.schema.json
kind: resolution
entries:
  - id: standard-attack-roll
    written_from: h86656e9f3
    aliases: [SA]
    text: |
      To hit a character's body with a Power card, roll d20 + [[ATK]] against their d20 + [[DEF]].

      Cards that use it include "Assault Rifle", "Claw" and "Frost Breath".
    search_terms: [physical attack, how do i attack, roll to hit, weapon attack, melee or ranged attack, does it hit]

  - id: limited-defense-roll
    written_from: h8450e2071
    aliases: [LD]
    text: |
      To hit a character's essence with a Power card, roll d20 + [[ATK]] against their d20 + [[ruling:pro|PRO]].

      Cards that use it include "Charm", "Mind Control" and "Mind Lash".
    search_terms: [mental attack, psychic attack, attack the mind, target essence, mind control roll, spirit attack]

  - id: abs-challenge
    written_from: hec26d8e18
    text: |
      Part of an [[ruling:overcome|Overcome]]: resisting what a [[Condition Power]] or a [[Transition Power]] has done
      to you. Roll d20 + your ABS bonus against 10 + that card's [[MAG]].

      For example, you might use [[STR]] to tear free of the vines of "Living Forest".
    search_terms: [saving throw, break free, escape an effect, resist a power, overcome, shake off a condition]

  - id: abs-contests
    written_from: h0fc0d9c9a
    aliases: [ABS Contest]
    text: |
      Settles a direct contest of ABS or skill. Each side rolls d20 + their ABS bonus, and the totals are compared.

      Use it for riddles, archery or arm wrestling, for example.
    search_terms: [opposed roll, versus, head to head, competition, arm wrestling, contested check]

  - id: abs-checks
    written_from: h2af6e289a
    aliases: [ABS Check]
    text: |
      Settles a test of skill. Roll d20 + your ABS bonus, and the GM has the last word on how well you do.

      Use it to snatch a jewel as it falls, for example, or to work a lock open with your teeth.
    search_terms: [skill check, ability check, unopposed roll, attempt a task, pick a lock, test]
