include: ../_crate.yaml
description: With interpolation, a crate is steady in the view through a turn, at 144 frames a second on 60 ticks.
tags: [field, frames, force_spring]
duration: 4
world: {frame_rate: 144, interpolation: true}
trace: {every: 30}

players:
  ann:
    script:
      - {grab: crate}
      - {at: 1.5, look: {yaw: 180}, over: 2}
