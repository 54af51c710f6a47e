description: A bare hand pulls a crate through a doorway, against its frame, for 600 ticks.
duration: 10

bodies:
  floor: {type: static, box: [20, 1, 20], position: [0, -0.5, 0]}
  left:  {type: static, box: [4, 3, 0.2], position: [-2.6, 1.5, -4]}
  right: {type: static, box: [4, 3, 0.2], position: [2.6, 1.5, -4]}
  crate: {box: [0.8, 0.8, 0.8], mass: 20, position: [0.3, 0.4, -1.5], carryable: true}

players:
  ann:
    bodiless: true
    hold_offset: [0.3, 0, 0]
    carry: {spring_constant: 800, damping_constant: 50}   # The baselines read these.
    script:
      - {grab: crate}
      - {walk: [0, -0.6], for: 10}

expect:
  - {body: crate, held: true, turned: {min: 5}, inside: {min: [-1, 1, -8], max: [1, 2, -7]}, at: end}

# Too little to change the work, so that a hunt's run compares with the baseline's.
vary:
  bodies.crate.mass: 19.99..20.01
