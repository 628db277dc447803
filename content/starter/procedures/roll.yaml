# A procedure is a roll that readers can try in the page. For its odds: rulebinder odds . roll stat=1
procedures:
  roll:
    name: Roll 2d6 + stat
    inputs:
      stat: {min: -1, max: 3, example: 1, rule: A stat runs from -1 to 3.}
      edge: {type: flag, label: You have the edge}
    steps:
      - say: With the edge, roll 3 dice and keep the best 2.
        when: edge
      - roll: 3 if edge else 2
        sides: 6
        keep_highest: 2
        tally: {dice: face}
        say: The dice make {dice}.
      - let: {total: dice + stat}
        say: With a stat of {stat}, the total is {total}.
    outcomes:
      miss: {label: "Miss (6 or less)", when: total <= 6}
      partial: {label: "Partial success (7 to 9)", when: total <= 9}
      success: {label: "Full success (10 or more)"}
