include: carrier_leaves.yaml
description: Guarded, 70 kg stays up while three or two hold it, and sinks in the hands of the last.
tags: [field, co-op, guarded]

bodies:
  crate: {mass: 70}

players:
  ann: {carry: {model: guarded}}
  bob: {carry: {model: guarded}}
  cat: {carry: {model: guarded}}

expect:
  - {id: three, body: crate, carriers: 3, height: {near: 1.5, within: 0.001}, at: 1.5}
  - {id: two, body: crate, carriers: 2, height: {near: 1.5, within: 0.001}, at: 3}
  - {id: one, body: crate, carriers: 1, bottom: {max: 0.005}, at: 5}
  - {id: not_dropped_early, event: dropped, during: [0, 4.9], count: 0}
  - {id: dropped_once, event: dropped, player: ann, count: 1}
