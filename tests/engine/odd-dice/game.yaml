# A game with every sort of random source, for the tests of Python and of the page.
format: 1
id: demo
title: Demo
symbols:
  flame: {icon: fire, colour: "#c2410c"}
decks:
  cold: {filter: "school:frost"}
kinds:
  condition: {}
  spell:
    card: true
    fields:
      cost: {type: integer}
      school: {type: choice, values: [fire, frost]}
      inflicts: {type: ref, kind: condition, many: true}
