include: bottom_of_stack.yaml
description: A velocity spring has no limit on its force, and throws the stack into the air.
tags: [control, field, stack, velocity_spring]

players:
  ann: {carry: {model: velocity_spring}}

expect_failure:
  - {check: expect, id: not_launched}
