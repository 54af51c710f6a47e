description: In a lift that gathers speed up to 6 m/s, a held crate stays at the hold point.
tags: [field, deck, velocity_spring]
duration: 4
world: {jiggle: false}

bodies:
  lift:
    type: kinematic
    box: [5, 0.4, 5]
    position: [0, -0.2, 0]
    path: [{at: 4, position: [0, 11.8, 0], ease: in}]   # 1.5 m/s².
  crate: {box: [0.5, 0.5, 0.5], mass: 20, position: [0, 1.5, -1.5], ccd: true, carryable: true}

players:
  ann:
    carry: {model: velocity_spring, damping_frame: carrier}
    script:
      - {grab: crate}

expect:
  - {id: rides, player: ann, height: {near: 12, within: 0.001}}
  - {id: at_hold_point, body: crate, hold_point_distance: {max: 0.01}, during: [0.1, end]}
trace: {every: 5}
