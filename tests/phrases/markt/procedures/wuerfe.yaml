procedures:
  haggle:
    name: Feilschen
    inputs:
      cost: {label: Preis der Ware, rule: Eine Ware kostet 5 bis 12.}
      charm: {label: Dein Charme}
      cards: {label: Deine Karten}
    steps:
      - let: {charm: charm}
        modified_by: own
        say: Mit deinen Karten ist dein Charme {charm}.
      - roll: 2d6
        tally: {dice: face}
        say: Die Würfel ergeben {dice}.
      - let: {total: dice + charm}
        say: Die Summe ist {total}, bei einem Preis von {cost}.
    outcomes:
      refused: {label: Abgelehnt}
      deal: {label: Handel}
      bargain: {label: Schnäppchen}

  lay-out:
    name: Die Waren auslegen
    inputs:
      budget: {label: Dein höchster Preis}
    steps:
      - draw: 3
        from: "kind:ware"
        tally: {within_reach: card.cost <= budget}
        say: "{within_reach|Ware kostet|Waren kosten} höchstens {budget}."
    result: {label: Erschwingliche Waren, nouns: [erschwingliche Ware, erschwingliche Waren]}

  market-deck:
    name: Marktstapel
    inputs:
      wares: {label: Waren}
    steps:
      - refuse: Ein Marktstapel hat 12 Waren, nicht {len(wares)}.
        when: len(wares) != 12
      - let: {total_cost: 0, total_worth: 0}
      - for_each: own
        steps:
          - refuse: Ein Marktstapel enthält {entry} höchstens 3-mal.
            when: entry.copies > 3
          - let:
              total_cost: total_cost + entry.cost * entry.copies
              total_worth: total_worth + entry.worth * entry.copies
      - refuse: Die Waren dürfen zusammen 90 kosten, und diese kosten {total_cost}.
        when: total_cost > 90
    sheet:
      total_cost: Gesamtpreis
      total_worth: Gesamtwert
    builder:
      wares:
        budgets: [{label: Preis, spent: total_cost, limit: 90}]
