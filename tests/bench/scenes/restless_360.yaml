description: 360 boxes jiggle for 100 s. They lie still in between.
duration: 100
world: {jiggle: true}

bodies:
  floor: {type: static, box: [60, 1, 60], position: [0, -0.5, 0]}

piles:
  box: {count: 360, arrangement: stack, columns: [19, 19], gap: 0.5, box: [0.5, 0.5, 0.5], mass: 5, carryable: true}
