# Each tick, the spring's damper takes 50 / 0.3 / 60 = 2.8 times the crate's velocity away. That reverses the
# velocity and makes it larger. At 0.6 kg the same spring is steady.
description: With its published gains written out, the force spring is unstable on a 0.3 kg crate at 60 Hz.
tags: [control, force_spring]
duration: 3

bodies:
  floor: {type: static, box: [20, 1, 20], position: [0, -0.5, 0]}
  crate: {box: [0.3, 0.3, 0.3], mass: 0.3, position: [0, 1.4, -1.5], carryable: true}

players:
  ann:
    carry: {spring_constant: 800, damping_constant: 50}
    script:
      - {grab: crate}

expect:
  - {body: crate, held: true, during: [0.1, end]}
expect_failure:
  - {check: jitter, body: crate}
