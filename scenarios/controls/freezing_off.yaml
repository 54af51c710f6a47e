include: ../pile_climbing.yaml
description: Without freezing, the pile keeps creeping, and it gives way under the climber.
tags: [control, pile, freeze]
duration: 6.5

piles:
  rubble: {freeze: false}

expect_failure:
  - {check: expect, id: frozen}
  - {check: expect, id: stays_put}
allow_failure:                   # Side effects: pieces rock underfoot, and she may not get to the top.
  - {check: jitter, body: rubble}
  - {check: script, body: ann}
  - {check: expect, id: on_top}
trace: {every: 20}
