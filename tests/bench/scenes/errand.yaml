description: A player walks up to a crate, carries it across the floor and sets it down.
duration: 10

bodies:
  floor: {type: static, box: [20, 1, 20], position: [0, -0.5, 0]}
  crate: {box: [0.6, 0.6, 0.6], mass: 15, position: [0.1, 0.3, 2], carryable: true}

players:
  ann:
    position: [0.1, 0, 6]
    script:
      - {walk_to: [0.1, 3.5]}
      - {grab: crate}
      - {walk_to: [3, -4]}
      - {look: {pitch: -40}, over: 0.5}
      - {drop: true}
