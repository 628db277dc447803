# yaml-language-server: $schema=../../../schemas/ghostfield/power.entries.schema.json
kind: power
entries:
  - id: elemental-surge
    written_from: h5e394f97b
    text: |
      If your [[Strike]] has an [[Elemental]] effect on it, it gains 2 [[ruling:bonus-dice|Bonus dice]].
    search_terms:
      [boost an elemental attack, extra element damage, amplify fire ice or lightning, overcharge, stronger spell]

  - id: superior-power-control
    written_from: h7f080859a
    text: |
      Use a [[Power]] after your roll, not before it:

      - a [[chapter:powers#strike-powers|Strike Power]], once you have rolled the [[Strike]]; or
      - [[Guard]], once you have rolled the [[Maneuver]] and earned its dice.

      After the roll, pay the 2 [[term:charge-pool|Charge dice]] for this Power, and the other's usual cost too.
    search_terms: [use a power after rolling, decide after the roll, add dice afterwards, retroactive, late activation]

  - id: mass-effect
    written_from: h601b5eb18
    text: |
      Widen another [[Power]] that you use in the same action. Pick one:

      - **1 [[term:charge-pool|Charge die]]:** an [[keyword:individual]] Power can target a [[Squad]] or a [[Swarm]].
      - **2 Charge dice:** an [[Extendable]] Power affects 3 more targets, of any [[Type]].
    search_terms:
      [area of effect, aoe, more targets, buff the whole party, affect a group, spread a power, multi target]
