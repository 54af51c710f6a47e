include: ragdoll_sleep_after.yaml
description: Left to the engine, the limbs keep each other awake, and the heap does not freeze.
tags: [control, claim, ragdoll, freeze]

piles:
  robots: {freeze: {forced_sleep: false}}

expect:                          # Easier than the twin's: once would do.
  - {id: frozen, body: robots, frozen: true, eventually: true}
expect_failure:
  - {check: expect, id: frozen}
