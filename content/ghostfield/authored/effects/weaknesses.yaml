# yaml-language-server: $schema=../../../../schemas/ghostfield/weakness.entries.schema.json
kind: weakness
entries:
  - id: darkbound
    effects:
      - {add: 1, to: dice_lost, when: "'darkness' not in conditions"}
  - id: overwhelmable
    effects:
      - {add: 2, to: exposure, when: attacker == 'squad'}
      - {add: 3, to: exposure, when: attacker == 'swarm'}
  - id: vulnerable-to-electricity
    effects:
      - {add: 3, to: exposure, when: element_dealt == 'electricity'}
  - id: vulnerable-to-fire
    effects:
      - {add: 3, to: exposure, when: element_dealt == 'fire'}
  - id: vulnerable-to-frost
    effects:
      - {add: 3, to: exposure, when: element_dealt == 'frost'}
  - id: weak-spot
    effects:
      - {add: 5, to: exposure, when: weak_spot}

  - {id: cowardly, handling: turn-by-turn}
  - {id: crazy, handling: turn-by-turn}
  - {id: restless, handling: turn-by-turn}
