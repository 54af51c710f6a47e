description: With no break force, the fixed joint drags the plank through the door frame.
include: joint_snag.yaml

players:
  ann:
    carry: {break_force: off}

expect_failure:
  - {check: expect, id: snaps}
  - {check: expect, id: stays}
  - {check: tunneling, body: plank}
allow_failure: [penetration, jitter]
