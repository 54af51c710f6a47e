include: tick_rate_60.yaml
description: The same carry ends the same way at 30 Hz.
world: {tick_rate: 30}
