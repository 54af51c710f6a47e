include: portal.yaml
description: The portal takes Ann alone. The crate stays behind, and her leash breaks.
tags: [control, field, force_spring]

timeline:
  - {at: 2.5, teleport: ann, position: [12, 0, 0], yaw: 90}

expect_failure:
  - {check: script, other: crate}
  - {check: expect, id: keeps_its_place}
  - {check: expect, id: arrives}
