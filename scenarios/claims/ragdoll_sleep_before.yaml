include: ragdoll_sleep_after.yaml
description: Left to the engine, the heap freezes later, once every limb has been still for a while.
tags: [control, claim, ragdoll, freeze]

piles:
  robots: {freeze: {forced_sleep: false}}

expect_failure:
  - {check: expect, id: soon}
