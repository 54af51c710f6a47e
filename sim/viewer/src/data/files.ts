// A trace names the shapes that come from files only by their hash. The page holds them apart.
import { readPacked } from "./report";
import type { Shape, Trace } from "./trace";

function hashOf(shape: Shape): string | undefined {
  if (shape.collider) return shape.collider.hash;
  const stated: object | undefined = shape.mesh ?? shape.hull;
  return stated && "file" in stated ? String((stated as { hash?: string }).hash) : undefined;
}

/** Reads the shapes that `ids` lists, and gives what puts them into a trace. One that is missing is left empty. */
export async function readFileShapes(ids: Record<string, string>): Promise<(trace: Trace) => Trace> {
  const byHash = new Map<string, Shape>();
  for (const [hash, id] of Object.entries(ids)) byHash.set(hash, await readPacked<Shape>(id));
  const fill = (shape: Shape): void => {
    const hash = hashOf(shape);
    if (hash !== undefined) Object.assign(shape, { hull: undefined, mesh: undefined }, byHash.get(hash));
    shape.compound?.forEach(fill);
  };
  return (trace) => {
    Object.values(trace.shapes).forEach(fill);
    return trace;
  };
}
