# yaml-language-server: $schema=../../../schemas/ghostfield/goal-type.entries.schema.json
kind: goal-type
entries:
  - id: unique
    written_from: hba07f5f25
    text: |
      There is just one of this [[Goal]]. It is open to everyone, and gone once someone achieves it.
    search_terms: [one time goal, first come first served, contested objective, only once, open to anyone]

  - id: parallel
    written_from: h4fcc74594
    text: |
      One side of the [[Conflict]] has this [[Goal]], or each has its own copy. A side works only on its own.

      For example, both sides may race to finish every lap and cross the line, while only the attackers try to tear down
      the defenders' fortifications.
    search_terms: [race, each side has its own goal, competing objectives, mirrored goal, both teams]

  - id: grouped
    written_from: h4dced648b
    text: |
      This [[Goal]] is open only to characters of a certain group, or those with the right position or opportunity.

      For example, only whoever is at the wheel can attempt driving Goals, while the others fight.
    search_terms: [restricted goal, only some characters, role specific objective, driver only, who can attempt]

  - id: joint
    written_from: h6d093ff17
    text: |
      A character may achieve this [[Goal]] alone, or several may join in a [[Combined Achievement]].
    search_terms: [cooperative goal, team objective, shared goal, help allowed, together]

  - id: solo
    written_from: hb46d64413
    text: |
      Characters attempt this [[Goal]] one at a time, never as a [[Combined Achievement]].
    search_terms: [no help allowed, alone, one person goal, without assistance, by myself]

  - id: single
    written_from: h97943717f
    text: |
      This [[Goal]] has an outcome of its own, and opens no further Goal.
    search_terms: [one step goal, standalone objective, direct outcome, no follow up]

  - id: chain
    written_from: ha3789d060
    text: |
      Achieving this [[Goal]] opens the next in a series, and the last one brings the outcome.

      For example, a diamond theft: hack the security, break into the vault, get away.
    search_terms: [multi step goal, sequence of objectives, stages, linked goals, heist]
