kind: condition
entries:
  - {name: Smouldering, id: ember, text: Lose 1 die., effects: [{add: 1, to: lost, when: count}]}
tables:
  - id: weather
    title: Weather
    rows:
      - [2d6, Sky, Delay]
      - [2-4, Storm, "3"]
      - [5–9, Drizzle, "1"]
      - [10+, Clear, "0"]
  - {id: levels, rows: [[Level, Spells], ["1", a], ["2", b], ["3", c], ["4", d]]}
