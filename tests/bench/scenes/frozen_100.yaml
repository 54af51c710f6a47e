description: A player walks to and fro on a bed of pieces that have frozen.
duration: 62

bodies:
  floor: {type: static, box: [40, 1, 40], position: [0, -0.5, 0]}

piles:
  piece: {count: 100, arrangement: stack, columns: [7, 7], gap: 0.005, box: [0.6, 0.2, 0.6], mass: 10, freeze: true}

players:
  ann:
    position: [0, 1.5, 0]
    script:
      - {repeat: 30, steps: [{walk: [1.5, 0], for: 0.5}, {walk: [-1.5, 0], for: 1}, {walk: [1.5, 0], for: 0.5}]}
