include: ../_crate.yaml
description: A player carries a crate up three 0.3 m steps, and is stopped by one of 0.4 m.
tags: [walking]
duration: 6

bodies:
  first:  {type: static, box: [6, 0.3, 2], position: [4, 0.15, 0]}
  second: {type: static, box: [5.5, 0.3, 2], position: [4.25, 0.45, 0]}
  third:  {type: static, box: [5, 0.3, 2], position: [4.5, 0.75, 0]}
  ledge:  {type: static, box: [3, 0.4, 2], position: [5.5, 1.1, 0]}   # Its face is at X = 4.

players:
  ann:
    script:
      - {grab: crate}
      - {at: 0.5, walk: [1.2, 0], for: 4}

expect:
  - {id: never_airborne, player: ann, grounded: true, always: true}
  - {id: at_the_ledge, player: ann, standing_on: third, inside: {min: [3.64, 0.899, -0.01], max: [3.66, 0.901, 0.01]}}
  - {id: crate_comes_up, body: crate, height: {near: 2.155, within: 0.005}}
