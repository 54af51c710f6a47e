description: Ann carries a bin through the doorway of an imported level.
duration: 7

bodies:
  level: {type: static, mesh: {file: rooms.obj, node: [Floor, Wall]}}
  bin:
    hull: {file: rooms.obj, node: Bin, center: true}
    position: [0, 0.3, -1.5]
    mass: 20
    carryable: true

players:
  ann:
    script:
      - {at: 0.5, grab: bin}
      - {at: 1.5, walk_to: [0, -5]}
      - {drop: true}

expect:
  - {body: bin, inside: {min: [-1, 0, -9], max: [1, 0.5, -5]}, at: end}
