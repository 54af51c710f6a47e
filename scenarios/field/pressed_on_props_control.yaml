include: pressed_on_props.yaml
description: A velocity spring with no gate drives the loose prop into the floor.
tags: [control, field, velocity_spring, freeze]

players:
  ann: &plain {carry: {model: velocity_spring, gate: off}}
  bob: *plain
  cat: *plain

expect_failure:
  - {check: penetration, body: loose, other: floor}
