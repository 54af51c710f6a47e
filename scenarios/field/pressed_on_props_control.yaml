include: pressed_on_props.yaml
description: A velocity spring with no gate drives them in, where they shake.
tags: [control, field, velocity_spring, freeze]

players:
  ann: &plain {carry: {model: velocity_spring, gate: off}}
  bob: *plain
  cat: *plain

expect_failure:
  - {check: penetration, body: first, other: fixed}
  - {check: penetration, body: second, other: frozen}
  - {check: penetration, body: third, other: loose}
  - {check: penetration, body: loose, other: floor}
  - {check: jitter}
allow_failure:                   # A side effect: the loose prop sinks so far that the box nears its hold point.
  - {check: expect, id: on_loose}
