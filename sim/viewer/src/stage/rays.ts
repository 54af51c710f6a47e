import { Box3, Mesh, Vector3 } from "three";

const runLength = 3 * 256; // Vertices.

/** Lets rays skip most of a large mesh. Triangles that follow each other in a file tend to lie together. */
export function speedUpRays(mesh: Mesh): void {
  const { geometry } = mesh;
  const position = geometry.getAttribute("position");
  if (geometry.index || position.count <= runLength) return;
  const boxes = Array.from({ length: Math.ceil(position.count / runLength) }, () => new Box3());
  const point = new Vector3();
  for (let i = 0; i < position.count; i++)
    boxes[Math.floor(i / runLength)]?.expandByPoint(point.fromBufferAttribute(position, i));

  mesh.raycast = (raycaster, hits) => {
    const ray = raycaster.ray.clone().applyMatrix4(mesh.matrixWorld.clone().invert());
    boxes.forEach((box, i) => {
      if (!ray.intersectsBox(box)) return;
      geometry.setDrawRange(i * runLength, runLength);
      Mesh.prototype.raycast.call(mesh, raycaster, hits);
    });
    geometry.setDrawRange(0, Infinity);
  };
}
