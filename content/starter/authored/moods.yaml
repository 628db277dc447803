# yaml-language-server: $schema=../schemas/mood.entries.schema.json
kind: mood
entries:
  - name: Dazzled
    quantity: 2
    search_terms: [blinded]  # Other words that a player might look it up by.
    text: Subtract 2 from your next haggle, then return this card.
    effects: [{add: -2, to: charm}]

  - name: Drowsy
    quantity: 2
    search_terms: [sleepy, tired]
    text: Subtract 1 when you haggle. Return this card when a stallholder refuses you.
    effects: [{add: -1, to: charm}]
