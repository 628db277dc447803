# yaml-language-server: $schema=../schemas/procedures.schema.json
# A procedure with a `sheet` is a set of creation rules. The site gives it a page on which players build by them.
procedures:
  market-deck:
    inputs:
      wares: {type: entries, of: "kind:ware"}
    steps:
      - refuse: A market deck has 12 wares, not {len(wares)}.
        when: len(wares) != 12
      - let: {total_cost: 0, total_worth: 0}
      - for_each: own
        steps:
          - refuse: A market deck has at most 3 copies of {entry}.
            when: entry.copies > 3
          - let:
              total_cost: total_cost + entry.cost * entry.copies
              total_worth: total_worth + entry.worth * entry.copies
      - refuse: The wares of a market deck may cost 90 in all, and these cost {total_cost}.
        when: total_cost > 90
    sheet:
      total_cost: Total cost
      total_worth: Total worth
    builder:
      wares:
        budgets: [{label: Cost, spent: total_cost, limit: 90}]
        curve: cost  # A chart of how many wares have each cost.
        hand: 3      # A sample of the three that the market opens with.
