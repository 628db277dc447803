kind: weather
entries:
  - {id: fog, written_from: hfb614cfd5, text: You can barely see., excuses: {"2": Range is not used.}}
  - {id: gale, written_from: hf22bafad4, text: Lose 3 sails., changed: One was too kind., clears: [fog]}
