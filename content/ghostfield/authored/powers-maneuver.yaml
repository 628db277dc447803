# yaml-language-server: $schema=../../../schemas/ghostfield/power.entries.schema.json
kind: power
entries:
  - id: guard
    written_from: h70218025e
    text: |
      Pick 1 ally for each [[term:charge-pool|Charge die]] that you pay. Every [[Strike]] against those allies comes at
      you instead.

      Once a Strike has come at you, whether redirected or direct, this ends as your next turn starts.
    search_terms: [protect allies, take hits for a friend, bodyguard, redirect attacks to me, tank, cover, intercept]
