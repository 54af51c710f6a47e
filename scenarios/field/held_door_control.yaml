include: held_door.yaml
description: A model that places the body takes the door off its hinge, and never lets go.
tags: [control, field, joints, raycast]

players:
  ann: {carry: {model: raycast}}

expect:
  - {id: lets_go, event: dropped, reason: leash_break, count: 1}
expect_failure:
  - {check: joint, body: door}
  - {check: expect, id: lets_go}
