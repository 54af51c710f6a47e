include: remote_hand.yaml
description: Without smoothing, the hand jumps with each packet, and the crate stutters at 3 Hz.
tags: [control, field, latency, force_spring]

players:
  ann: {latency: {smoothing: 0}}

expect_failure:
  - {check: jitter, body: crate}
