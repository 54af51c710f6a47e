include: pressed_on_props.yaml
description: Guarded boxes are pressed down on a static, a frozen and a loose prop. Nothing sinks in or shakes.
tags: [field, guarded, freeze]

players:
  ann: {carry: {model: guarded}}
  bob: {carry: {model: guarded}}
  cat: {carry: {model: guarded}}

limits: {peak_penetration: 0.002, jitter: 0.0005}
