import { LineSegments, Mesh, Vector3 } from "three";

import type { Bodies } from "./bodies";
import { type Form, formOf } from "./geometry";
import { type Layer, pose, rebuilt, type Setting, strokes } from "./layer";

/** The golden run, wherever it differs: outlines for all, and a bold, filled one for the subject. */
export function ghostLayer({ replay, scene, palette, labels }: Setting, bodies: Bodies): Layer {
  const { actual, golden } = replay;
  if (!golden || golden === actual) return () => undefined;

  const forms = new Map<string, Form>();
  const outlines = new Map<string, LineSegments>();
  const reshaped = new Set<string>();
  const hairline = palette.hairline("ghost", 0.65);
  for (const [name, shape] of golden.shapes) {
    const geometryOf = (described: object | undefined) => JSON.stringify({ ...described, limits: null });
    if (geometryOf(shape) !== geometryOf(actual.shapes.get(name))) reshaped.add(name);
    const form = (reshaped.has(name) ? undefined : bodies.forms.get(name)) ?? formOf(shape);
    const outline = new LineSegments(form.outline, hairline);
    forms.set(name, form);
    outlines.set(name, outline);
    scene.add(outline);
  }
  const ink = palette.stroke("ghost", 2);
  const bold = rebuilt(scene, (name) => strokes((forms.get(name) ?? formOf({})).outline, ink));
  const body = new Mesh(undefined, palette.flat("ghost", 0.22, true));
  scene.add(body);

  return ({ tick, subject, ghost, camera }) => {
    const stateOf = (name: string) => {
      // A player's ghost would be a cage around a first-person camera.
      if (!ghost || (camera === "first-person" && golden.players.has(name))) return undefined;
      return reshaped.has(name) ? golden.blended(name, replay.toGolden(tick)) : replay.ghost(name, tick);
    };
    for (const [name, outline] of outlines) pose(outline, name === subject ? undefined : stateOf(name));
    const state = stateOf(subject);
    pose(bold(subject), state);
    pose(body, state);
    body.geometry = forms.get(subject)?.solid ?? body.geometry;
    const isApart =
      state && new Vector3(...state.p).distanceTo(new Vector3(...(actual.blended(subject, tick)?.p ?? []))) > 0.1;
    if (!isApart) return;
    const bounds = body.geometry.boundingSphere;
    labels.add(
      new Vector3(...state.p).setY(state.p[1] + (bounds ? bounds.center.y + 0.75 * bounds.radius : 0)),
      replay.ghostName,
      "ghost",
    );
  };
}
