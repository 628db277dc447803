name: Ambush on the cliff path
cast:
  ilsa: {build: ilsa-marrow, side: players}
  thug:
    entry: stat-block:average-opponent
    side: foes
    with: [passion:anger, power:poison]
    state: {charge: 3, conditions: [hexed]}
turns:
  - {who: thug, do: use-power, against: ilsa, inputs: {powers: [poison]}}
  - {who: ilsa, do: maneuver, inputs: {skill: 4, action: 2}, dice: [3, 6, 1, 5, 4, 6]}
  - {who: thug, do: catch-your-breath}
  - {who: ilsa, do: strike, against: thug, inputs: {strike: 3, powers: [elemental-surge]}, dice: [3, 4, 2, 5, 6, 1]}
  - {do: end-of-conflict}
expect:
  ilsa: {action: 4, charge: 1, conditions: []}
  thug: {wounds: 1, charge: 1}
