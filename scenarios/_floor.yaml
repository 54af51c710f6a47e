# The level that most scenarios start from: a floor whose top is at Y = 0.
bodies:
  floor: {type: static, box: [60, 1, 60], position: [0, -0.5, 0]}

# Checks see every tick. The golden keeps one in five.
trace: {every: 5}
