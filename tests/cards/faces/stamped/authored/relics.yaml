kind: relic
entries:
  - {name: Lamp, weight: 0.5, lore: "Lit by **no one**.", text: Shed light., art: art/teal.svg}
