# The impulse is stated for a tick at 60 Hz, and scaled by the length of the real one.
include: push.yaml
description: At 120 Hz, the push starts at the same distance and is no stronger.
tags: [push, tick_rate]
world: {tick_rate: 120}
trace: {every: 10}
