description: However far the hand runs ahead, the force cap and the carry damping set the crate's top speed.
tags: [force_spring]
duration: 3
world: {gravity: [0, 0, 0]}      # The whole force goes into the chase.

bodies:
  crate: {box: [0.5, 0.5, 0.5], mass: 20, position: [0, 1.5, -1.5], carryable: true}

players:
  hand:
    bodiless: true
    leash: {enabled: false}
    script:
      - {grab: crate}
      - {walk: [6, 0], for: 3}

expect:
  # 392 N against a drag of 8 /s x 20 kg gives 2.45 m/s.
  - {id: never_faster, body: crate, speed: {max: 2.451}, always: true}
  - {id: top_speed, body: crate, speed: {near: 2.45, within: 0.001}, during: [1.5, end]}
trace: {every: 5}
