# The published push takes no account of mass: 2 x 8 x (1.5 - d) / 1.5 N·s a tick is 5 m/s a tick at d = 1.3 m.
include: ../players/push_light.yaml
description: With its published impulse written out, the push fires a 0.4 kg carton away.
tags: [control, push, launch]

players:
  ann: {push: {impulse: 8}}

expect_failure:
  - {check: expect, id: walking_pace}
  - {check: launch, body: carton}
