include: ../_floor.yaml
description: With forced sleep, a heap of ragdolls freezes as soon as it barely moves.
tags: [claim, ragdoll, freeze]
duration: 3
world: {seed: 10}                # Heaps differ: docs/reference/scenario-library.md has ten seeds.

piles:
  robots: {count: 3, pieces: ragdoll, size: [1.7, 1.7], radius: 0.3, mass: 60, freeze: {forced_sleep: true}}

expect:
  - {id: soon, body: robots, frozen: true, at: 1.25}
  - {id: stays, body: robots, frozen: true, during: [2, end]}
trace: {every: 20}
