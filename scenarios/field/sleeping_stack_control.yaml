# Removing a body always wakes its neighbors here. Sleep that nothing interrupts takes a freeze.
include: sleeping_stack.yaml
description: Boxes that nothing wakes stay in the air.
tags: [control, field, stack, freeze]

piles:
  boxes: {freeze: {thaw_unsupported: false}}

expect_failure:
  - {check: floating, body: boxes}
  - {check: expect, id: fall}
