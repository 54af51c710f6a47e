# The twin of controls/light_crate_shakes.yaml. The damper now takes 50 / 0.6 / 60 = 1.4 times the velocity away
# each tick, and a swing dies out as long as that stays under about 2.
include: ../controls/light_crate_shakes.yaml
description: At 0.6 kg, the published gains are steady.
tags: [force_spring]

bodies:
  crate: {mass: 0.6}

expect:
  # 0.6 x 9.8 / 800 = 7.35 mm of sag.
  - {id: steady, body: crate, height: {near: 1.49265, within: 0.0001}, speed: {max: 0.001}, during: [1.5, end]}
expect_failure: null
trace: {every: 5}
