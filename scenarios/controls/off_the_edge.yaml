description: Ann shoves a crate off a pier with nothing below it, and walks off after it.
tags: [control, lost]
duration: 3

bodies:
  pier: {type: static, box: [3, 0.4, 4], position: [0, -0.2, 0]}
  crate: {box: [0.6, 0.6, 0.6], mass: 10, position: [0, 0.3, -1.2]}

players:
  ann:
    script:
      - {walk: [0, -2], for: 2}

expect_failure:
  - {check: lost, body: crate}
  - {check: lost, body: ann}
trace: {every: 5}
