include: ../_floor.yaml
description: With forced sleep, a heap of ragdolls freezes.
tags: [claim, ragdoll, freeze]
duration: 6
world: {seed: 3}                 # Heaps differ: docs/library.md gives the spread over ten seeds.

piles:
  robots: {count: 3, pieces: ragdoll, size: [1.7, 1.7], radius: 0.3, mass: 60, freeze: {forced_sleep: true}}

expect:
  - {id: frozen, body: robots, frozen: true, during: [2, end]}
trace: {every: 20}
