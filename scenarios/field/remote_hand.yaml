include: ../_crate.yaml
description: A hand that arrives three times a second glides from packet to packet, and the crate follows smoothly.
tags: [field, latency, force_spring]
duration: 5
trace: {every: 30}

players:
  ann:
    latency: {delay: 0.1, send_rate: 3, smoothing: 0.34}
    script:
      - {grab: crate}
      - {at: 1, walk: [1, 0], for: 4}
