include: ../players/behind_wall.yaml
description: The published push and grab look only at distance, so both reach the crate through the wall.
tags: [control, push, wall]

players:
  ann: {grab_through_walls: true, push: {through_walls: true}}

expect_failure:
  - {check: expect, id: not_pushed}
  - {check: expect, id: not_grabbed}
