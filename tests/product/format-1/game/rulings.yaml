rulings:
  - {id: ties, title: Who wins a dead heat?, issue: Nothing says., text: The lighter boat., entries: ["boat:wren"], search_terms: [draw]}
