procedures:
  fate:
    steps:
      - {roll: 4dF, tally: {total: face}}
      - {roll: d66, tally: {high: face > 43}}
    result: {value: total + high, label: Total}
  burst:
    inputs:
      count: {min: 0, max: 3, example: 2}
      die: {type: choice, values: [d4, d6]}
      keep: {min: 0, max: 3, example: 2}
      redo: {type: flag}
    steps:
      - roll: count
        sides: die
        explode: face >= die - redo
        explode_depth: 2
        reroll: redo and face == 1
        keep_highest: keep
        tally: {total: face, tops: face == die}
    result: {value: total + 10 * tops, label: Total}
  words:
    inputs:
      count: {min: 0, max: 5, example: 3}
      spells: {type: entries, of: "kind:spell", offer: "kind:spell"}
      conditions: {type: entries, of: "kind:condition"}
    steps:
      - {let: {lost: 0}, modified_by: own, penalty: true, say: "You lose {lost|die|dice} of {flame}."}
      - for_each: own
        steps:
          - {say: "{entry} leaves you {entry.inflicts}.", when: "missing(entry.inflicts, own)"}
      - roll: count - lost
        faces: [blank, blank, hit, "{flame}", hit hit]
        keep_highest: 3
        tally: {hits: "count(face, 'hit')", flames: "face == '{flame}'"}
    result: {value: hits + 2 * flames + ('spell:ember' in own), label: Hits, nouns: [hit, hits]}
  hand:
    inputs:
      size: {min: 0, max: 6, example: 3}
      more: {min: 0, max: 2}
      fussy: {type: flag}
    steps:
      - {draw: size, from: all, tally: {cheap: card.cost <= 2}}
      - {draw: size, from: all, reshuffle: true, when: fussy and not cheap, tally: {cheap: card.cost <= 2}}
      - {draw: more, from: all, tally: {late: card.school == 'fire' and card.cost > cheap}}
      - {draw: 1, from: cold, tally: {chill: card.cost}}
    result: {value: cheap + 4 * late + chill - 2, label: Cheap cards}
  journey:
    inputs: {far: {type: flag}}
    steps:
      - {roll_on: weather, tally: {days: row.delay}}
      - {roll_on: weather, when: far and face < 10, tally: {stormy: "row.sky == 'Storm'"}}
      - {again: Wait it out., when: days == 3 and stormy}
    result: {value: days + stormy, label: Days}
  sky:
    steps:
      - {roll_on: weather}
  hidden:
    inputs:
      big: {type: flag}
      extra: {shown_when: big, example: 3}
    steps:
      - {roll: 1d4, tally: {x: face}}
    outcomes:
      hit: {when: x + extra >= 4}
      miss:
