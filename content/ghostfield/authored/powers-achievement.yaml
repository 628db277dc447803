# yaml-language-server: $schema=../../../schemas/ghostfield/power.entries.schema.json
kind: power
entries:
  - id: heroics
    written_from: h54ff2f091
    text: |
      This [[Achievement]] gains 4 [[ruling:bonus-dice|Bonus dice]].
    search_terms:
      [bonus dice for goals, boost an achievement, help complete an objective, heroic effort, push for a goal]
