include: ../two_player_lift.yaml
description: Alone, Ann never gets the 60 kg crate off the floor.
tags: [control, co-op, force_spring]

players:
  bob: null                      # null deletes an included key.

# A failed expectation is named by its id.
expect_failure:
  - {check: expect, id: lifted}
  - {check: expect, id: clear_of_floor}
  - {check: expect, id: keeps_pace}
  - {check: expect, id: arrives}
trace: {every: 5}
