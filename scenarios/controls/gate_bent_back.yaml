include: gate_torn_off.yaml
description: Held by its hinge, the gate stays on it, but is turned 30° past its stop.

players:
  ann:
    position: [-0.52, 0, 0]
    carry: {grip: [-0.52, 0, 0], orientation: keep}
    script:
      - {grab: gate}
      - {rotate: [0, -60, 0], over: 0.5}
