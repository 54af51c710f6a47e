description: Ann finds a crate in the store, and carries it out of the door and up the stairs to the loft.
tags: [routes, force_spring]
duration: 22

bodies:
  floor: {type: static, box: [30, 1, 30], position: [0, -0.5, 0]}
  store:                         # Its door is 1.1 m wide, and on the side away from Ann.
    type: static
    position: [-4, 1.25, -3]
    compound:
      - {box: [4, 2.5, 0.2], position: [0, 0, 2]}
      - {box: [0.2, 2.5, 4], position: [-2, 0, 0]}
      - {box: [0.2, 2.5, 4], position: [2, 0, 0]}
      - {box: [1.45, 2.5, 0.2], position: [-1.275, 0, -2]}
      - {box: [1.45, 2.5, 0.2], position: [1.275, 0, -2]}
  stairs:
    type: static
    position: [1, 0, -8]
    compound:
      - {box: [0.4, 0.25, 1.6], position: [0, 0.125, 0]}
      - {box: [0.4, 0.5, 1.6], position: [0.4, 0.25, 0]}
      - {box: [0.4, 0.75, 1.6], position: [0.8, 0.375, 0]}
      - {box: [0.4, 1, 1.6], position: [1.2, 0.5, 0]}
      - {box: [0.4, 1.25, 1.6], position: [1.6, 0.625, 0]}
  loft: {type: static, box: [6, 1.5, 6], position: [5.8, 0.75, -8]}
  crate: {box: [0.6, 0.6, 0.6], mass: 10, below: [-5, 1, -2], carryable: true}

markers:
  Yard: [0, 0, 0]
  Loft: [5, 2, -8]

players:
  ann:
    below: Yard
    script:
      - {walk_to: crate}
      - {look_at: crate, over: 0.4}
      - {grab: crate}
      - {walk_to: Loft}
      - {drop: true}

expect:
  - {player: ann, standing_on: loft}
  - {body: crate, touching: loft}

trace: {every: 10}
