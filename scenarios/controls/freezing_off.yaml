include: ../pile_climbing.yaml
description: Without freezing, the pile gives way under the climber.
tags: [control, pile, freeze]
duration: 8

piles:
  rubble: {freeze: false}

expect_failure:
  - {check: expect, id: frozen}
  - {check: expect, id: stays_put}
allow_failure:                   # A side effect: the pile may slump too far for her to get 1.2 m up.
  - {check: expect, id: on_top}
trace: {every: 20}
