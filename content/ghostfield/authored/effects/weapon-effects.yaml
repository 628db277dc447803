# yaml-language-server: $schema=../../../../schemas/ghostfield/weapon-effect.entries.schema.json
kind: weapon-effect
entries:
  - id: area-strike
    effects:
      - {add: 1, to: strike_bonus, when: target == 'swarm'}
  - id: multi-strike
    effects:
      - {add: 1, to: strike_bonus, when: target == 'squad'}
  - id: power-strike
    effects:
      - {add: 1, to: strike_bonus, when: target == 'individual'}
  - id: elemental-force
    effects:
      - {times: 2, to: [aura_dice, charge_absorbed]}
  - id: fire-aura
    effects:
      - {add: 1, to: aura_dice, when: element_dealt == entry.deals}
  - id: frost-aura
    effects:
      - {add: 1, to: aura_dice, when: element_dealt == entry.deals}
  - id: shock-aura
    effects:
      - {add: 1, to: aura_dice, when: element_dealt == entry.deals}
  - id: fire-eater
    effects:
      - {add: 1, to: charge_absorbed, when: element_dealt == entry.element}
  - id: frost-eater
    effects:
      - {add: 1, to: charge_absorbed, when: element_dealt == entry.element}
  - id: shock-eater
    effects:
      - {add: 1, to: charge_absorbed, when: element_dealt == entry.element}
  - id: pneumatic
    effects:
      - {add: 1, to: [maneuver_bonus, achievement_bonus], when: beyond}
  - id: returning
    effects:
      - {set: 6, to: retrieval}
  - id: ultimate-weapon
    effects:
      - {set: 5, to: room}

  - {id: banisher, handling: turn-by-turn}
  - {id: charge-container, handling: turn-by-turn}
  - {id: cursed, handling: turn-by-turn}
  - {id: plaguebringer, handling: turn-by-turn}
  - {id: poisonous, handling: turn-by-turn}
  - {id: soulcharge, handling: turn-by-turn}
  - {id: weakening, handling: turn-by-turn}
