description: One player picks a crate up and drops it, over and over. Another waits for an event that never comes.
duration: 60

bodies:
  floor: {type: static, box: [20, 1, 20], position: [0, -0.5, 0]}
  crate: {box: [0.5, 0.5, 0.5], mass: 20, position: [0, 0.25, -1.5], carryable: true}

players:
  ann:
    bodiless: true
    script:
      - {repeat: 6000, may_fail: true, steps: [{grab: crate}, {wait: 0.05}, {drop: true}, {wait: 0.05}]}
  bob:
    bodiless: true
    position: [5, 0, 0]
    script:
      - {wait_until: {event: frozen}, timeout: 1000, may_fail: true}

limits: {jitter: off}
