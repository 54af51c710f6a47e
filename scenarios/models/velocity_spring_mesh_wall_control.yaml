# A triangle has no thickness: once the crate's center is past it, the solver pushes the crate out on the far side.
include: velocity_spring_mesh_wall.yaml
description: Without CCD, the gate shuts too late, and the crate goes through.
tags: [control, velocity_spring, wall, shapes]

bodies:
  crate: {ccd: false}

expect_warning: "without 'ccd: true'"
expect_failure:
  - {check: tunneling, body: crate, other: wall}
  - {check: expect, id: pinned}
