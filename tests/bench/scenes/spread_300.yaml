description: Boxes drop onto a floor, each by itself, and fall asleep.
duration: 2

bodies:
  floor: {type: static, box: [100, 1, 100], position: [0, -0.5, 0]}

piles:
  box: {count: 300, arrangement: stack, columns: [55, 55], gap: 0.5, box: [0.5, 0.5, 0.5], mass: 5, position: [0, 1, 0]}
