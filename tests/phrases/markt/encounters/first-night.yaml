name: Die erste Nacht
shows: mood:dazzled
cast:
  pip: {state: {charm: 1}}
  luna: {with: [candle-stub]}
turns:
  - {who: pip, do: haggle, inputs: {ware: porch-light}, dice: [4, 5]}
  - {who: luna, do: haggle, inputs: {ware: overripe-plum}, dice: [3, 4]}
  - {who: pip, do: haggle, inputs: {ware: candle-stub}, dice: [1, 2]}
  - {do: dawn}
expect:
  pip: {wares: [porch-light], moods: [], stars: 3}
  luna: {stars: 3}
