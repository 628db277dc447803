kind: spell
entries:
  - {name: Ember, cost: 1, school: fire, quantity: 3, inflicts: [ember]}
  - {name: Pyre, cost: 4, school: fire, quantity: 1, inflicts: [ember]}
  - {name: Rime, cost: 2, school: frost, quantity: 2, inflicts: [ember]}
  - {name: Floe, cost: 3, school: frost, quantity: 1, inflicts: [ember]}
