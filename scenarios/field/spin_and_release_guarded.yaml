include: spin_and_release.yaml
description: Guarded, the whirled crate leaves at 7 m/s with no setting at all.
tags: [field, throw, guarded]

players:
  ann: {carry: {model: guarded, max_release_speed: null}}
