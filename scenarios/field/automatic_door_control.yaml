include: automatic_door.yaml
description: A door that does not stop crushes the crate into the frame.
tags: [control, field, doors, force_spring]
duration: 2.5

bodies:
  door: {when_blocked: push}

players:
  ann: {script: [{grab: crate}]}

expect: null
expect_failure:
  - {check: penetration, body: crate}
allow_failure:
  - {check: tunneling, body: crate}
