include: crate_underfoot.yaml
description: Guarded, a crate that is solid to its carrier cannot be lifted from on top of it. She lets go.
tags: [field, collision, guarded]

players:
  ann: {carry: {model: guarded, collide_with_carrier: true}}

expect:
  - {id: no_flight, player: ann, standing_on: crate, height: {max: 0.501}, during: [0.1, end]}
  - {id: let_go, event: dropped, reason: stood_on, count: 1}
