include: waiting_60s.yaml
duration: 600
