import {
  BoxGeometry,
  BufferGeometry,
  CapsuleGeometry,
  CylinderGeometry,
  EdgesGeometry,
  Euler,
  Float32BufferAttribute,
  MathUtils,
  Matrix4,
  SphereGeometry,
  Vector3,
} from "three";
import { ConvexGeometry } from "three/addons/geometries/ConvexGeometry.js";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";

import type { Shape } from "../data/trace";

/** A shape's faces, and the line segments that show its form and how it is turned. */
export interface Form {
  solid: BufferGeometry;
  outline: BufferGeometry;
}

const segments = 32;
const creaseAngle = 20; // Degrees.

export const fromPoints = (coordinates: number[]) =>
  new BufferGeometry().setAttribute("position", new Float32BufferAttribute(coordinates, 3));

/** A closed curve as line segments. `at` takes the cosine and sine of an angle that goes once around. */
export function loop(at: (cos: number, sin: number) => number[], steps = segments): number[] {
  const point = (i: number) =>
    at(Math.cos(((i + 0.5) * 2 * Math.PI) / steps), Math.sin(((i + 0.5) * 2 * Math.PI) / steps));
  return Array.from({ length: steps }, (_, i) => [...point(i), ...point(i + 1)]).flat();
}

/** Rings at both ends of an upright stretch, joined by two profiles that bulge by `cap` past it. */
function roundOutline(radius: number, halfStretch: number, cap: number): BufferGeometry {
  const r = radius * 1.003; // Just clear of the faces.
  const height = (sin: number) => Math.sign(sin) * halfStretch + cap * 1.003 * sin;
  return fromPoints([
    ...[halfStretch, -halfStretch].flatMap((y) => loop((cos, sin) => [r * cos, y, r * sin])),
    ...loop((cos, sin) => [r * cos, height(sin), 0]),
    ...loop((cos, sin) => [0, height(sin), r * cos]),
  ]);
}

const faceted = (solid: BufferGeometry): Form => ({ solid, outline: new EdgesGeometry(solid, creaseAngle) });

function simpleForm({ box, sphere, capsule, cylinder, hull, mesh }: Shape): Form {
  if (box) return faceted(new BoxGeometry(...box));
  if (hull) return faceted(new ConvexGeometry(hull.map((point) => new Vector3(...point))));
  if (sphere)
    return { solid: new SphereGeometry(sphere, segments, segments / 2), outline: roundOutline(sphere, 0, sphere) };
  if (capsule) {
    const { radius, height } = capsule;
    const stretch = Math.max(0, height - 2 * radius);
    return {
      solid: new CapsuleGeometry(radius, stretch, 8, segments),
      outline: roundOutline(radius, stretch / 2, radius),
    };
  }
  if (cylinder) {
    const { radius, height } = cylinder;
    return {
      solid: new CylinderGeometry(radius, radius, height, segments),
      outline: roundOutline(radius, height / 2, 0),
    };
  }
  const solid = fromPoints(mesh?.triangles.flat().flatMap((index) => mesh.vertices[index] ?? [0, 0, 0]) ?? []);
  solid.computeVertexNormals();
  return faceted(solid);
}

function compoundForm(parts: NonNullable<Shape["compound"]>): Form {
  const forms = parts.map((part) => {
    const [x, y, z] = (part.rotation ?? []).map(MathUtils.degToRad);
    const pose = new Matrix4()
      .makeRotationFromEuler(new Euler(x, y, z, "YXZ"))
      .setPosition(new Vector3(...(part.position ?? [])));
    const { solid, outline } = simpleForm(part);
    // Only geometries with the same attributes can merge.
    const bare = (solid.index ? solid.toNonIndexed() : solid).deleteAttribute("uv");
    return { solid: bare.applyMatrix4(pose), outline: outline.applyMatrix4(pose) };
  });
  return {
    solid: mergeGeometries(forms.map((form) => form.solid)),
    outline: mergeGeometries(forms.map((form) => form.outline)),
  };
}

/** Nothing to draw, as for a bodiless player, gives empty geometries. */
export function formOf(shape: Shape): Form {
  return shape.compound?.length ? compoundForm(shape.compound) : simpleForm(shape);
}
