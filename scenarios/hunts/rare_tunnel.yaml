# As written it passes, and so do nearly all of its variations. `carrysim hunt` finds one that does not.
description: A player swings a crate without CCD near a thin wall; once in some thousand tries it goes through.
tags: [hunt, wall, velocity_spring]
duration: 2
golden: off

bodies:
  floor: {type: static, box: [20, 1, 20], position: [0, -0.5, 0]}
  wall:  {type: static, box: [12, 6, 0.05], position: [0, 3, -2.4]}
  shelf: {type: static, box: [1, 0.8, 0.5], position: [-3, 0.4, 1]}
  bale:  {box: [0.8, 0.5, 0.8], mass: 30, position: [3, 0.25, 1]}
  crate: {box: [0.5, 0.5, 0.5], mass: 5, position: [0, 1.5, -1.5], carryable: true}

players:
  ann:
    carry: {model: velocity_spring}
    script:
      - {grab: crate}

# The quarry is tunneling, and a velocity spring also dents and rattles.
limits: {penetration: off, jitter: off}
expect_warning: ccd

vary:
  bodies.wall.box.2: 0.02..0.2
  bodies.crate.box: [0.26..0.66, 0.26..0.66, 0.26..0.66]
  bodies.crate.mass: 1..20 log
  bodies.crate.rotation: [-180..180, -180..180, 0]
  players.ann.input: {moves: [flick, shove, jump, reach], count: 5}
