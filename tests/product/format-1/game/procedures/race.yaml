kinds:
  weather: {blocks: clears, stacks: false}
  boat: {needs_effects: true}
procedures:
  tack:
    explains: ["weather:gale"]
    inputs:
      skill: {min: 0, max: 3, example: 1, rule: Skill runs from 0 to 3.}
      target: {default: 7, folded: true}
      lucky: {type: flag, label: Lucky}
      cards: {type: entries, of: "kind:boat,weather"}
    steps:
      - {let: {bonus: skill}, modified_by: own, say: "The bonus is {bonus}."}
      - {roll: 2d6, reroll: lucky and face == 1, tally: {total: face}}
    outcomes:
      made: {when: total + bonus >= target}
      missed: {label: In irons}
    showcase: {"boat:wren": {cards: fog}}
    tables: {tack-odds: {rows: skill, columns: target, figures: [[made]]}}
  duel:
    inputs: {wind: {type: choice, values: [fair, foul]}}
    steps:
      - {roll: 3, sides: 4, keep_highest: 1, tally: {ours: face}}
      - {roll: 1d4, tally: {theirs: face}}
      - {again: A tie is sailed again., when: ours == theirs}
    result: {value: "max(ours - theirs, 0) if wind == 'fair' else 0", label: Lengths}
  fleet:
    inputs: {port: {type: text}, boats: {type: entries, of: "kind:boat"}}
    steps:
      - {refuse: A fleet has at most 2 boats., when: len(boats) > 2}
      - let: {pace: 0}
      - {for_each: own, steps: [{let: {pace: pace + entry.speed}}]}
    sheet: {pace: Pace}
