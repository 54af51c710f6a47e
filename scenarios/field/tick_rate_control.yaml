include: ../models/force_spring_light_crate.yaml
description: A 0.6 kg crate that is steady at 60 Hz shakes at 30 Hz.
tags: [control, field, tick_rate, force_spring]
world: {tick_rate: 30}

expect_failure:
  - {check: jitter, body: crate}
  - {check: expect, id: steady}
