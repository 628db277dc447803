kind: beast
entries:
  - {name: Vole, attack: 1, health: 2}
  - {name: Stoat, attack: 3, health: 4, speed: 1, rarity: rare, artist: Anon, back: art/teal.svg, text: Bites.}
  - {name: Heron, attack: 2, flavour: It *waits*., text: Strikes first.}
