# yaml-language-server: $schema=../schemas/procedures.schema.json
# A procedure is a roll that readers can try in the page. For its odds: rulebinder odds . haggle cost=8
procedures:
  haggle:
    inputs:
      cost: {label: The ware's cost, min: 5, max: 12, default: 7, example: 8, rule: A ware costs from 5 to 12.}
      charm: {label: Your charm, min: -1, max: 3}
      cards: {type: entries, of: "kind:ware,mood", label: Your cards}
    steps:
      - let: {charm: charm}
        modified_by: own  # The `effects` of your cards change this.
        say: With your cards, your charm is {charm}.
      - roll: 2d6
        tally: {dice: face}
        say: The dice make {dice}.
      - let: {total: dice + charm}
        say: The total is {total}, against a cost of {cost}.
    outcomes:
      refused: {when: total < cost}
      deal: {when: total < cost + 3}
      bargain: {}

  # A draw uses the real cards, so its odds change when you change a ware or its quantity.
  lay-out:
    name: Laying out the wares
    inputs:
      budget: {label: The most that you would try for, min: 5, max: 12, default: 6}
    steps:
      - draw: 3
        from: "kind:ware"
        tally: {within_reach: card.cost <= budget}
        say: Of the three wares, {within_reach|costs|cost} {budget} or less.
    result: {value: within_reach, label: Wares within reach, nouns: [ware within reach, wares within reach]}
