include: to_and_fro_10s.yaml
duration: 100
