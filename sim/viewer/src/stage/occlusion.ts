import { type Camera, Raycaster, Sphere, Vector3 } from "three";

import type { Replay } from "../data/replay";
import type { ViewState } from "../replay/view";
import type { Bodies } from "./bodies";

/** Where to aim at a target, in radii to the right and up. None is below its middle, which would hit the floor. */
const aims = [
  [0, 0],
  [-0.5, 0],
  [0.5, 0],
  [0, 0.45],
] as const;

/** Fades whatever stands between the camera and the subject or its ghost. */
export function fadeObstacles(
  replay: Replay,
  bodies: Bodies,
  camera: Camera,
  { subject, tick, ghost }: ViewState,
): void {
  const bounds = bodies.bounds(subject);
  if (!bounds) return;
  const targets = [bounds];
  const ghostState = ghost && !replay.actual.players.has(subject) && replay.ghost(subject, tick);
  if (ghostState) targets.push(new Sphere(new Vector3(...ghostState.p), bounds.radius));

  const right = new Vector3(1, 0, 0).applyQuaternion(camera.quaternion);
  for (const { center, radius } of targets) {
    for (const [across, up] of aims) {
      const sight = center
        .clone()
        .addScaledVector(right, across * radius)
        .sub(camera.position);
      sight.y += up * radius;
      const reach = sight.length() - 0.3 * radius;
      const ray = new Raycaster(camera.position, sight.normalize(), 0, reach);
      // A loose body fades only if it covers the middle, or a pile would flicker.
      const mayFade = (name: string) =>
        name !== subject && ((across === 0 && up === 0) || replay.actual.shapes.get(name)?.type !== "dynamic");
      for (const name of bodies.cast(ray, mayFade)) bodies.fade(name, tick);
    }
  }
}
