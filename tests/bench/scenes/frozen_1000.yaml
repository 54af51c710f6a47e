include: frozen_100.yaml
piles:
  piece: {count: 1000, columns: [22, 22]}
