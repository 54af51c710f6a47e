description: >-
  With no break force, the fixed joint never lets go, and wrenches at the jammed plank with millions of newtons. On Jolt
  it drags the plank through the door frame.
include: joint_snag.yaml

players:
  ann:
    carry: {break_force: off}

expect_failure:
  - {check: expect, id: snaps}
  - {check: expect, id: lets_go}
