import { type BufferGeometry, type Object3D, type Scene, Vector3 } from "three";
import type { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";

import type { Replay } from "../data/replay";
import type { State } from "../data/trace";
import type { ViewState } from "../replay/view";
import type { Labels } from "./labels";
import type { Palette } from "./palette";

/** What every layer is built from. */
export interface Setting {
  replay: Replay;
  scene: Scene;
  palette: Palette;
  labels: Labels;
}

/** One kind of thing on the stage. It is called before each picture, to bring that up to date. */
export type Layer = (view: Readonly<ViewState>) => void;

/** Poses an object, or hides it if there is no state. */
export function pose(object: Object3D, state: State | undefined): void {
  object.visible = state !== undefined;
  if (!state) return;
  object.position.fromArray(state.p);
  object.quaternion.fromArray(state.q).normalize();
}

/** Lays an object that runs from the origin to Y = 1 between two points. */
export function stretch(object: Object3D, from: Vector3, to: Vector3): void {
  const along = to.clone().sub(from);
  object.position.copy(from);
  object.scale.y = Math.max(along.length(), 1e-6);
  object.quaternion.setFromUnitVectors(new Vector3(0, 1, 0), along.normalize());
}

/** Line segments of some width, which WebGL's own lines lack. */
export function strokes(segments: BufferGeometry, material: LineMaterial): LineSegments2 {
  const positions = new Float32Array(segments.getAttribute("position").array);
  const lines = new LineSegments2(new LineSegmentsGeometry().setPositions(positions), material).computeLineDistances();
  lines.renderOrder = 2;
  lines.frustumCulled = false;
  return lines;
}

/** Keeps one object in the scene, and builds it anew when its key changes. */
export function rebuilt<T extends LineSegments2>(scene: Scene, build: (key: string) => T): (key: string) => T {
  let current: { key: string; object: T } | undefined;
  return (key) => {
    if (current?.key === key) return current.object;
    current?.object.removeFromParent().geometry.dispose();
    current = { key, object: build(key) };
    scene.add(current.object);
    return current.object;
  };
}
