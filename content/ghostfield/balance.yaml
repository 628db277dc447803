# yaml-language-server: $schema=../../schemas/balance.schema.json
gains:
  strike-powers:
    title: Expected Wounds for each Charge die
    description: >-
      Each Strike Power on a Strike of 4 Strike dice and 2 Action dice, against the Average Opponent's Defense of 3.
    of: kind:power activation:strike
    price: cost
    procedure: strike
    input: powers
    inputs: {strike: 4, action: 2, defense: 3}
    situations:
      Individual: {target: individual}
      Squad: {target: squad}
      Swarm: {target: swarm}
      Blinded Individual: {target: individual, target-conditions: blinded}
