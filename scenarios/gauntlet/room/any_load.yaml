include: _room.yaml
description: Any load is swung and thrown about a closed room, with substeps, drawn frames and lag.
tags: [gauntlet, guarded, wall]
