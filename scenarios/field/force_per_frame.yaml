include: ../_crate.yaml
description: A force that is applied in each tick lifts a crate as high at 240 frames a second as at any other rate.
tags: [field, frames, force_spring]
duration: 3
world: {frame_rate: 240, interpolation: true}
trace: {every: 30}

players:
  ann: {script: [{grab: crate}]}

expect:
  # 800 N/m lets 20 kg sag by 20 x 9.8 / 800 = 0.245 m.
  - {id: sags, body: crate, height: {near: 1.255, within: 0.003}}
