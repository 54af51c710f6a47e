include: ../_crate.yaml
description: Ann walks away from a load that she cannot move, and loses it. Nothing here asks for that.
tags: [control, script, leash]
duration: 2

bodies:
  crate: {mass: 400}

players:
  ann:
    leash: {break_distance: 2.5, soft_distance: 2.6}
    script:
      - {grab: crate}
      - {walk: [0, 1.5], for: 1.5}
      - {drop: true}

expect:
  - {body: crate, held: false}   # The `drop` would meet this too, so it excuses nothing.
expect_failure:
  - {check: script, body: ann, other: crate}
