include: walking.yaml
description: The crate goes through the doorway and back every 10 s, so ten times the ticks are ten times the work.
players:
  ann:
    script:
      - {grab: crate}
      - {repeat: 10, may_fail: true, steps: [{walk: [0, -0.7], for: 5}, {walk: [0, 0.7], for: 5}]}
expect:
  - {body: crate, held: true, at: end}
