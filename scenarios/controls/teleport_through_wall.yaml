# A control is a scenario that is known to be bad. It passes only while it fails in the stated way, which
# proves that the check can fire.
include: ../doorway_carry.yaml   # Start from that file, and change only what follows.
description: Carried by teleport, the crate goes through the wall beside the doorway.
tags: [control, doorway, teleport]

players:
  ann:
    hold_offset: [1.2, 0, 0]
    carry: {model: teleport, spring_constant: null}   # Null deletes a key.

expect:                          # A list replaces the included one.
  - {body: crate, inside: {min: [0.6, 0, -8], max: [2, 1, -5]}, at: end}
expect_failure:
  - {check: tunneling, body: crate, other: right}
  - {check: penetration, body: crate, other: right}
trace: {every: 5}
