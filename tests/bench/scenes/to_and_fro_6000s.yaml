include: to_and_fro_10s.yaml
duration: 6000
players:
  ann:
    script:
      - {grab: crate}
      - {repeat: 600, may_fail: true, steps: [{walk: [0, -0.7], for: 5}, {walk: [0, 0.7], for: 5}]}
