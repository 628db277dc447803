# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
kind: notation
entries:
- id: name
  name: Name (of card)
  aliases: [Name]
  form: same
  source: {document: primer, heading: Card Translation Table, line: 7}
  facts: {hash: h061bd00a2}
- id: level
  name: Level
  form: abbreviation
  playtest: [LV]
  appears_on: [path, power, minion]
  source: {document: primer, heading: Card Translation Table, line: 8}
  facts: {hash: hee44d4a12}
- id: atk
  name: ATK
  form: abbreviation
  playtest: [A]
  appears_on: [bane, race, path, power]
  source: {document: primer, heading: Card Translation Table, line: 9}
  facts: {hash: h02db1f8ac}
- id: def
  name: DEF
  form: abbreviation
  playtest: [D]
  appears_on: [bane, race, path, power]
  source: {document: primer, heading: Card Translation Table, line: 10}
  facts: {hash: h0bcce9421}
- id: vit
  name: VIT
  form: abbreviation
  playtest: [V]
  appears_on: [bane, race, path, power]
  source: {document: primer, heading: Card Translation Table, line: 11}
  facts: {hash: h3dae4c80a}
- id: swap
  name: Swap
  form: values
  playtest: [Hot, Site, Story, Time]
  source: {document: primer, heading: Card Translation Table, line: 12}
  facts: {hash: hdf8735b26}
- id: mag
  name: MAG
  form: abbreviation
  playtest: [MG]
  appears_on: [power]
  source: {document: primer, heading: Card Translation Table, line: 13}
  facts: {hash: hbbf4fc388}
- id: up
  name: UP
  form: position
  position: below-right
  anchor: swap
  bold: true
  source: {document: primer, heading: Card Translation Table, line: 14}
  facts: {hash: h6684e9eea, names: [Swap]}
- id: str
  name: STR
  form: abbreviation
  playtest: [ST]
  appears_on: [abs, bane, power]
  source: {document: primer, heading: Card Translation Table, line: 15}
  facts: {hash: h9ce7d6688}
- id: agi
  name: AGI
  form: abbreviation
  playtest: [AG]
  appears_on: [abs, bane, power]
  source: {document: primer, heading: Card Translation Table, line: 16}
  facts: {hash: hc4cc55ce4}
- id: res
  name: RES
  form: abbreviation
  playtest: [RE]
  appears_on: [abs, bane, power]
  source: {document: primer, heading: Card Translation Table, line: 17}
  facts: {hash: he283ef7ac}
- id: sma
  name: SMA
  form: abbreviation
  playtest: [SM]
  appears_on: [abs, bane, power]
  source: {document: primer, heading: Card Translation Table, line: 18}
  facts: {hash: haf573da3f}
- id: wis
  name: WIS
  form: abbreviation
  playtest: [WI]
  appears_on: [abs, bane, power]
  source: {document: primer, heading: Card Translation Table, line: 19}
  facts: {hash: hdb3b80690}
- id: pre
  name: PRE
  form: abbreviation
  playtest: [PR]
  appears_on: [abs, bane, power]
  source: {document: primer, heading: Card Translation Table, line: 20}
  facts: {hash: hc8164e04a}
- id: boost-icons
  name: Boost Icons
  form: icons
  playtest: [α, β, γ]
  appears_on: [abs, power]
  source: {document: primer, heading: Card Translation Table, line: 21}
  facts: {hash: h66c92f188}
- id: power-card-attributes
  name: Power Card Attributes
  form: position
  position: above
  anchor: picture
  holds: [action, duration, range]
  appears_on: [power]
  source: {document: primer, heading: Card Translation Table, line: 22}
  facts: {hash: h8519613c6}
- id: information
  name: Information
  form: position
  position: below
  anchor: picture
  source: {document: primer, heading: Card Translation Table, line: 23}
  facts: {hash: hf7f82d8c7}
