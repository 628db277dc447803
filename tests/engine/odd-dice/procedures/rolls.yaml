procedures:
  pick:
    name: "<img src=x onerror=alert(1)></script>"
    explains: ["spell:ember"]
    inputs:
      count: {min: 0, max: 4, example: 3}
      low: {type: flag, label: "<img src=x onerror=alert(1)></script>"}
      notes: {type: text, many: true}
    steps:
      - {roll: count, sides: 8, keep_highest: 2, reroll: face == 1, when: not low, tally: {total: face}}
      - {roll: count, sides: 4, keep_lowest: 1, when: low, tally: {total: face}}
      - {roll: total // 4 - 1, sides: 3, tally: {more: face - 4}, say: "<img src=x onerror=alert(1)></script> {more} {notes}"}
    result: {value: (more - total) // 3, label: Score}
