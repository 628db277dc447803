kind: boat
entries:
  - &wren
    name: Wren
    rig: dinghy
    SP: 2
    draught: 0.5
    price: 3
    berths: {one_of: [1, 2]}
    perks: [fast, "007"]
    motto: No *fear* of [[Fog]]
    fears: Gale
    quantity: 2
    art: art/wave.svg
    aliases: [Little Wren]
    search_terms: [small boat]
    former_ids: [sparrow]
    text: Add 2 to a tack in [[weather:fog|mist]]. See [[chapter:sailing]] and [[ruling:ties]].
    effects: [{add: 2, to: bonus, when: "'fog' in own"}]
  - {<<: *wren, id: wren-2, name: No, former_ids: [], aliases: [], price: {at_least: 1}, follows: [wren]}
  - name: Heron
    rig: Ketch
    leaky: yes
    price: {formula: 1 + crew}
    berths: {by: year, tiers: [{start: 0, value: 2}, {start: 3, value: 4}]}
    handling: narrative
