# yaml-language-server: $schema=schemas/balance.schema.json
# What the balance report looks for. To see it: rulebinder balance .

# A ware's cost pays for the stars that it is worth. The report works out the going rate, and lists any ware whose
# cost is further from it than the tolerance.
curves:
  ware: {price: cost, buys: [worth], tolerance: 3}

# What each ware with `effects` adds to a roll, for each point of its cost.
gains:
  haggling:
    title: Help with haggling
    of: kind:ware
    price: cost
    procedure: haggle
    outcome: [deal, bargain]
    situations:
      For a cost of 6: {cost: 6}
      For a cost of 9: {cost: 9}
      For a cost of 12: {cost: 12}

# Validation fails when a change takes one of these out of its range.
bounds:
  first-haggle:
    title: A moth with nothing can usually buy a cheap ware
    procedure: haggle
    inputs: {cost: 6}
    outcome: [deal, bargain]
    within: 60%..80%
  cheap-wares:
    title: There are cheap wares to start with
    count: kind:ware cost<=6
    within: 3..
