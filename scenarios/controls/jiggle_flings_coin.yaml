# 0.2 N·s is 0.01 m/s to a 20 kg crate, and 8 m/s to this.
description: With its published amount written out, idle jiggle flings a 25 g coin.
tags: [control, jiggle, launch]
duration: 1
world: {gravity: [0, 0, 0]}   # Afloat, so that the kick can be read from the speed.

bodies:
  coin: {box: [0.04, 0.04, 0.04], mass: 0.025, carryable: {jiggle_amount: 0.2}}

expect:
  - {id: idles, body: coin, speed: {max: 0.5}, always: true}
expect_failure:
  - {check: expect, id: idles}
  - {check: launch, body: coin}
trace: {every: 5}
