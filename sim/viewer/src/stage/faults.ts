import { BoxGeometry, EdgesGeometry, InstancedMesh, Matrix4, SphereGeometry, Vector3 } from "three";

import type { Readings } from "../data/trace";
import { length, words } from "../ui/format";
import { type Layer, type Setting, strokes } from "./layer";

const mostDots = 256;
const mostPins = 12;

/** A dot at each overlap of this tick: large if it is deeper than the limit. The subject's has a label. */
function overlapLayer({ replay: { actual: run }, scene, palette, labels }: Setting): Layer {
  const byTick = new Map<number, Readings["overlaps"]>();
  for (const overlap of run.readings?.overlaps ?? []) {
    if (!byTick.get(overlap[0])?.push(overlap)) byTick.set(overlap[0], [overlap]);
  }
  const dots = new InstancedMesh(new SphereGeometry(1, 12, 8), palette.flat("bad", 0.9), mostDots);
  dots.renderOrder = 5;
  dots.frustumCulled = false;
  scene.add(dots);
  return ({ tick, subject }) => {
    const overlaps = byTick.get(tick) ?? [];
    dots.count = Math.min(mostDots, overlaps.length);
    overlaps.forEach(([, body, other, point], i) => {
      const depth = run.reading(body, "penetration", tick) ?? 0;
      const isDeep = depth > (run.reading(body, "penetration_limit", tick) ?? Infinity);
      const radius = isDeep ? 0.05 : 0.022;
      if (i < mostDots) dots.setMatrixAt(i, new Matrix4().makeScale(radius, radius, radius).setPosition(...point));
      if (body === subject) labels.add(new Vector3(...point), `${length(depth)} into ${other}`, "overlap");
    });
    dots.instanceMatrix.needsUpdate = true;
  };
}

/** From each failure on, a pin where it happened. An expectation about a region shows that region. */
function failureLayer({ replay: { actual: run }, scene, palette, labels }: Setting): Layer {
  const ink = palette.stroke("bad", 1.5, { dashed: true, dashSize: 0.08, gapSize: 0.06, depthTest: true });
  const pins = run.trace.failures.map((failure) => {
    const { check, tick, body, other, id } = failure;
    // By the time that a body has tunneled it is clear of the solid, so look for where it last was inside.
    const isRecent = (found: number) => found <= tick && tick - found < run.trace.tick_rate / 2;
    const overlaps = run.readings?.overlaps.filter(
      (found) => found[1] === body && found[2] === other && isRecent(found[0]),
    );
    const place = overlaps?.at(-1)?.[3] ?? run.blended(body, tick)?.p;
    const expectation = id === undefined ? undefined : run.trace.settings.expect?.find((stated) => stated.id === id);
    const region = expectation?.relative_to === undefined ? expectation?.inside : undefined;
    let box;
    if (region) {
      const [min, max] = [new Vector3(...region.min), new Vector3(...region.max)];
      const edges = new EdgesGeometry(new BoxGeometry(...max.clone().sub(min).toArray())).translate(
        ...min.lerp(max, 0.5).toArray(),
      );
      scene.add((box = strokes(edges, ink)));
    }
    return { failure, place, box, text: `${words(check)}${id ? ` “${id}”` : ""} · tick ${tick}` };
  });
  return ({ tick, subject }) => {
    for (const { failure, box } of pins) if (box) box.visible = failure.tick === tick;
    // Tunneling and overlap belong to a place. The rest belong to a moment, and go after a second.
    const current = pins.filter(
      ({ failure }) => failure.tick <= tick && (failure.other ?? tick - failure.tick < run.trace.tick_rate),
    );
    current.sort((a, b) => Number(b.failure.body === subject) - Number(a.failure.body === subject));
    current.forEach(({ failure, place, text }, i) => {
      if (place)
        labels.add(
          new Vector3(...place),
          i < mostPins && (failure.body === subject || current.length <= 3) ? text : "",
          "pin",
        );
    });
  };
}

export const faultLayers = (setting: Setting): Layer[] => [failureLayer(setting), overlapLayer(setting)];
