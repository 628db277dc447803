format: 1
id: harbour
title: Harbour
description: Race small boats.
credit: Made for the tests.
licence: MIT
kinds:
  weather: {plural: Weather, fields: {clears: {type: ref, kind: weather, many: true, hidden: true}}}
  mark: {fields: {form: {}, short: {many: true}, on: {type: choice, many: true, values: [dinghy, ketch]}}}
  boat:
    label: Vessel
    description: What you sail.
    notice: Prototype
    colour: "#1d6396"
    icon: sail-boat
    card: true
    group_by: rig
    aliases_from: short
    layout:
      badge: price
      tags: [perks]
      brackets: {"perks:fast": [speed]}
      reminders: [fears]
      border: double
      groups: {ketch: {colour: "#2e7031", icon: anchor, border: beads}}
    fields:
      rig: {type: choice, values: [dinghy, ketch], labels: {ketch: Two-master}, required: true}
      speed: {type: integer, min: -1, max: 9, signed: true, defined_by: "mark:speed", aliases: [pace]}
      draught: {type: number, unit: fathoms, unit_one: fathom, description: How deep it sits.}
      price: {type: amount, labels: {crew: sailors}}
      berths: {type: amount}
      leaky: {type: boolean}
      perks: {many: true}
      motto: {type: markdown, label: Saying}
      fears: {type: ref, kind: weather, reverse: Feared by}
      follows: {type: ref, kind: boat, many: true, acyclic: true}
  flag: {card: true, layout: {template: design/flag.typ}}
decks:
  race: {title: Race day, description: Two boats., filter: "kind:boat rig:dinghy", cards: [heron=2], notation: short}
constraints:
  priced: {kind: boat, when: rig == 'ketch', require: price and not leaky, message: A ketch is priced and sound.}
  marks: {kind: boat, fields_allowed: {listed_in: "on", value_of: rig}, message: See the marks.}
waivers:
  - {code: broken-constraint, entry: "boat:heron", containing: priced, reason: It is old.}
