procedures:
  standard-attack:
    name: Standard Attack Roll
    explains: ["resolution:standard-attack-roll", "notation:atk", "notation:def"]
    inputs:
      atk: &atk {label: ATK, example: 3}
      def: {label: Target's DEF, example: 1}
    steps:
      - &attack-roll
        roll: d20
        tally: {attack_die: face}
        say: The attacker rolls {attack_die} and adds [[notation:atk]] {atk}, for {attack_die + atk}.
      - roll: d20
        tally: {defense_die: face}
        say: The target rolls {defense_die} and adds [[notation:def]] {def}, for {defense_die + def}.
      - let: {margin: attack_die + atk - (defense_die + def)}
      - &tie
        say: "[[ruling:ties|A tie]] goes to the attacker."
        when: margin == 0
    outcomes: &hit-or-miss
      hit: {when: margin >= 0}
      miss:

  limited-defense:
    name: Limited Defense Roll
    explains: ["resolution:limited-defense-roll"]
    inputs:
      atk: *atk
      pro: {label: Target's PRO, example: 1}
    steps:
      - *attack-roll
      - roll: d20
        tally: {defense_die: face}
        say: The target rolls {defense_die} and adds [[ruling:pro|PRO]] {pro}, for {defense_die + pro}.
      - let: {margin: attack_die + atk - (defense_die + pro)}
      - *tie
    outcomes: *hit-or-miss

  abs-challenge:
    name: ABS Challenge
    explains: ["resolution:abs-challenge"]
    inputs:
      bonus: &bonus {label: ABS bonus, example: 2}
      mag: {label: Power's MAG, min: 0, example: 4}
    steps:
      - let: {needed: 10 + mag}
        say: The total to reach is 10 + [[notation:mag]] {mag} = {needed}.
      - &own-roll
        roll: d20
        tally: {die: face}
        say: You roll {die} and add your [[ruling:abbreviations|ABS bonus]] of {bonus}, for {die + bonus}.
      - say: "[[ruling:ties|A tie]] succeeds."
        when: die + bonus == needed
    outcomes:
      success: {when: die + bonus >= needed}
      failure:

  overcome:
    name: Overcoming a Power
    explains: ["power-type:condition-power", "power-type:transition-power"]
    steps:
      - say: To [[ruling:overcome|Overcome]] a Condition or Transition Power, make an [[resolution:abs-challenge]].
      - do: abs-challenge
    outcomes:
      overcome: {when: die + bonus >= needed}
      still-affected:

  abs-contest:
    name: ABS Contest
    explains: ["resolution:abs-contests"]
    inputs:
      bonus: {<<: *bonus, label: Your ABS bonus}
      rival: {label: Rival's ABS bonus, example: 1}
    steps:
      - *own-roll
      - roll: d20
        tally: {rival_die: face}
        say: Your rival rolls {rival_die} and adds {rival}, for {rival_die + rival}.
      - again: "[[ruling:ties|A tie]], so both roll again."
        when: die + bonus == rival_die + rival
    outcomes:
      win: {when: die + bonus > rival_die + rival}
      lose:

  abs-check:
    name: ABS Check
    explains: ["resolution:abs-checks"]
    inputs:
      bonus: *bonus
    steps:
      - *own-roll
      - say: The GM judges how well that total does.
    result: {value: die + bonus, label: Total}
