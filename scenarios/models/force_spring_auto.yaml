# The twin of controls/light_crate_shakes.yaml. The damper may take what carry_damping leaves of the velocity:
# 0.3 x (60 - 8) = 15.6 N·s/m. The spring shrinks with it, to 250 N/m.
include: ../controls/light_crate_shakes.yaml
description: With auto gains, the 0.3 kg crate is steady.
tags: [force_spring]

players:
  ann: {carry: {spring_constant: auto, damping_constant: auto}}

expect:
  # 0.3 x 9.8 / 249.6 = 11.8 mm of sag.
  - {id: steady, body: crate, height: {near: 1.48822, within: 0.0001}, speed: {max: 0.001}, during: [1.5, end]}
expect_failure: null
trace: {every: 5}
