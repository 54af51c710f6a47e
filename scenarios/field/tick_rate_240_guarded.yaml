include: tick_rate_30_guarded.yaml
description: The same guarded carry ends the same way at 240 Hz.
world: {tick_rate: 240}
trace: {every: 20}
