include: tick_rate_60.yaml
description: The same carry ends the same way at 120 Hz.
world: {tick_rate: 120}
trace: {every: 10}
