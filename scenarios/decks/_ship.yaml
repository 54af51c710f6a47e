# A ship with its deck at Y = 0, making 4 m/s along X. Ann and a crate are aboard.
world: {jiggle: false}

bodies:
  ship: {type: kinematic, box: [16, 1, 8], position: [0, -0.5, 0], velocity: [4, 0, 0]}
  crate: {box: [0.6, 0.6, 0.6], mass: 20, position: [-4, 0.3, -1.5], velocity: [4, 0, 0], carryable: true}

players:
  ann: {position: [-4, 0, 0]}

trace: {every: 5}
