kind: state
entries:
  - {name: Dazed, text: Skip your *next* action.}
