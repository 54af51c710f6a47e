include: ../piles/_frozen_stack.yaml
description: With thaw_unsupported, the boxes above fall when the lowest is shot out.
tags: [claim, freeze, damage]
duration: 3.5

timeline:
  - {at: 1, damage: low, amount: 60, direction: [1, 0, 0]}

expect:
  - {id: frozen_first, event: frozen, during: [0, 1], count: 3}
  - {id: shot_out, body: low, displacement: {min: 1}}
  - {id: cascades, event: unfrozen, body: top, reason: unsupported}
  - {id: falls, body: middle, touching: floor, frozen: true}
