procedures:
  damage:
    name: Damaging Power
    explains: ["power-type:damaging-power", "notation:vit"]
    inputs:
      mag: &mag {label: Power's MAG, min: 0, example: 5}
      vit: {label: Target's VIT, example: 2}
      up: {label: Target's UP, min: 0, example: 12}
    steps:
      - let: {damage: "max(mag - vit, 0)"}
        say: "[[notation:mag]] {mag} less [[notation:vit]] {vit} is {damage}, [[ruling:damage|and never below 0]]."
      - let: {up_after: up - damage}
        say: The target goes from {up} to {up_after} [[notation:up]].
    result: {value: damage, label: UP lost}

  healing:
    name: Healing Power
    explains: ["power-type:healing-power"]
    inputs:
      mag: *mag
      up: {label: Target's UP, example: 9}
      starting-up: {label: Target's starting UP, min: 0, example: 12}
      used-today: {type: flag, label: This card has healed them today}
    steps:
      - refuse: A [[power-type:healing-power]] card works on a character [[ruling:healing|once a day]].
        when: used_today
      - let: {healed: "max(min(mag, starting_up - up), 0)"}
        say: Add [[notation:mag]] {mag}, [[ruling:healing|up to the starting]] {starting_up} [[notation:up]].
      - let: {up_after: up + healed}
        say: The target goes from {up} to {up_after} [[notation:up]].
    result: {value: healed, label: UP regained}

  drain:
    name: Draining Power
    explains: ["power-type:draining-power"]
    inputs:
      mag: {<<: *mag, example: 3}
      value: {label: Value before the drain, example: 4}
      periods: {label: Periods that have passed, min: 0, example: 1}
    steps:
      - say: The [[power-type:draining-power]] takes [[notation:mag]] {mag} from {value}, leaving {value - mag}.
      - let: {returned: "min(periods, mag)"}
        say: 1 point comes back each period, so {returned|has|have} returned.
    result: {value: value - mag + returned, label: Value now}

  aegis:
    name: Aegis Power
    explains: ["power-type:aegis-power"]
    inputs:
      vit: {label: Your VIT, example: 1}
      bonus: {label: Card's VIT bonus, example: 2}
      mag: {<<: *mag, label: MAG of a Damaging Power}
    steps:
      - let: {total: vit + bonus}
        say: The [[power-type:aegis-power]] raises [[notation:vit]] from {vit} to {total}.
      - say: >-
          A [[power-type:damaging-power]] of [[notation:mag]] {mag} now [[ruling:damage|takes]] {max(mag - total, 0)}
          [[notation:up]] in place of {max(mag - vit, 0)}.
        when: mag
    result: {value: total, label: VIT}

  augment:
    name: Augmenting Power
    explains: ["power-type:augmenting-power"]
    inputs:
      value: {label: "Your ATK, DEF or ABS", example: 2}
      bonus: {label: Card's bonus to it, example: 2}
    steps:
      - say: The [[power-type:augmenting-power]] adds {bonus} to {value}.
    result: {value: value + bonus, label: New value}
