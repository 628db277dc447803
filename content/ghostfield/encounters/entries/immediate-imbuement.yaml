name: Reforged in the fight
shows: power:immediate-imbuement
cast:
  wren:
    build: {name: Wren, rules: character}
    with: [power:soulbound-weapon, soulsmith, immediate-imbuement, returning]
    state: {strike: 2}
  thug: {entry: stat-block:average-opponent}
turns:
  - {who: wren, do: imbue, inputs: {placed: [frost-aura], replaced: [returning]}}
  - {who: wren, do: strike, against: thug, inputs: {strike: 2}, dice: [3, 4, 5]}
expect:
  wren: {first_weapon: [frost-aura]}
  thug: {wounds: 1}
