# yaml-language-server: $schema=../../../../schemas/ghostfield/condition.entries.schema.json
kind: condition
entries:
  - id: blinded
    effects:
      - {add: 1, to: dice_lost}
  - id: diseased
    effects:
      - {times: 0, to: healed}
  - id: hexed
    effects:
      - {add: 1, to: power_cost, when: power_cost > 0}
  - id: slowed
    effects:
      - {add: -1, to: rating}
  - id: weakened
    effects:
      - {add: 1, to: defense_faced}
  - id: empowered
    effects:
      - {add: 1, to: strike_bonus}
  - id: quickened
    effects:
      - {add: 1, to: maneuver_bonus}
  - id: shielded
    effects:
      - {add: 1, to: defense}

  - {id: custom, handling: narrative}

  - {id: poisoned, handling: turn-by-turn}
