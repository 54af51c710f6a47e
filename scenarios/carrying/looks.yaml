# Looks are stored in the trace, for the replay. The golden notices when they change.
include: ../models/force_spring.yaml
description: A control line, a glow and a hum change nothing about how the crate moves.
tags: [looks, force_spring]

bodies:
  crate:
    carryable: {has_glow: true, glow_color: [1, 0.6, 0.1], glow_energy: 1.5, hum_volume_db: -12}

players:
  ann:
    line: {thickness: 0.02, color: [1, 0.3, 0.8], emission_energy: 4}

# The expectations are the included ones: the same sag and the same lag, to the millimeter.
