include: ../_crate.yaml
description: The leash stops a player 3.2 m from a crate that is stuck behind a wall.
tags: [claim, leash, force_spring]
duration: 5

bodies:
  wall: {type: static, box: [0.2, 3, 3], position: [0.6, 1.5, -2.2]}   # She passes its end; the crate does not.

players:
  ann:
    script:
      - {grab: crate}
      - {at: 1, walk: [3, 0], for: 4}

expect:
  - {id: stuck, body: crate, held: true, touching: wall}
  - {id: held_back, player: ann, relative_to: crate, inside: {min: [3.1, -2, -1], max: [3.201, 0, 1]}}
