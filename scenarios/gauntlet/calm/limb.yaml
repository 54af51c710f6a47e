include: [_calm.yaml, ../_limb.yaml]
description: A load with a jointed limb is carried calmly.
tags: [gauntlet, guarded, joints]
