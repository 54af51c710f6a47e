include: rising_lift.yaml
description: Guarded, a crate stays at the hold point in a lift that gathers speed, whatever the damping frame.
tags: [field, deck, guarded]

players:
  ann: {carry: {model: guarded, damping_frame: world}}

expect_warning: "'damping_frame' does nothing"
