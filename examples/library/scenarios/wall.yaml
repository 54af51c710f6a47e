description: Ann walks a crate into a thin wall, until her hold point is behind it.
duration: 3

bodies:
  floor: {type: static, box: [20, 1, 20], position: [0, -0.5, 0]}
  wall:  {type: static, box: [6, 4, 0.1], position: [0, 2, -3.05]}
  crate: {box: [0.6, 0.6, 0.6], mass: 20, position: [0, 0.3, -1.5], carryable: true}

players:
  ann:
    carry: {model: follower}
    script:
      - {at: 0.2, grab: crate}
      - {at: 1, walk_to: [0, -2]}
