# yaml-language-server: $schema=../../../schemas/ghostfield/keyword.entries.schema.json
kind: keyword
entries:
  - id: body
    written_from: h7d1204132
    text: |
      The [[Power]] acts on its target's body. [[power:body-resistance]] blocks it.
    search_terms: [physical effect, bodily power, affects the flesh, physical tag]

  - id: elemental
    written_from: h2146815e3
    text: |
      The effect has one element: electricity, fire or frost. It combines with other Elemental [[Power]]s and effects
      only if their element is the same.
    search_terms: [element, damage type, fire frost electricity, combine elements, ice and lightning, mixing elements]

  - id: individual
    written_from: heb9c383e3
    text: |
      The [[Power]] works only on an [[term:type-individual]]. [[Mass Effect]] can let it target a [[Squad]] or a
      [[Swarm]].
    search_terms: [single target only, does not work on groups, one creature, cannot target squads or swarms]

  - id: soul
    written_from: had36591f8
    text: |
      The [[Power]] acts on its target's soul. [[power:soul-resistance]] blocks it.
    search_terms: [spiritual effect, spirit power, affects the spirit, spiritual tag]

  - id: character
    written_from: h50f313664
    text: |
      Use the [[Power]] only in a [[term:scene|Character Scene]], never in a [[Conflict]].
    search_terms: [out of combat only, scene only, noncombat power, not usable in a fight, downtime power]

  - id: extendable
    written_from: h2c500a06e
    text: |
      The [[Power]] has 1 target, of any [[Type]]. [[Mass Effect]] can give it more.
    search_terms: [more targets, can be spread, multi target, affect several allies, extend to others]

  - id: healing
    written_from: h1090077aa
    text: |
      The [[Power]] can heal [[term:wound-circles|Wounds]]. You cannot use it on a [[Diseased]] target.
    search_terms: [heals wounds, restore health, cure damage, recovery power, regain hit points]

  - id: multiple
    written_from: h8321ddfbd
    text: |
      You may take the [[Power]] again, up to its limit, and its effects add up. Number the copies to keep count: the
      second [[power:resilience]] is "Resilience 2".
    search_terms: [take more than once, stack a power, ranks, level up a power, repeatable, buy again]
