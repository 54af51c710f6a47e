import { Box3, GridHelper, LineSegments, Mesh, type Raycaster, Sphere, SphereGeometry, Vector3 } from "three";

import type { Frame } from "../data/frames";
import { conditionOf } from "../data/motion";
import type { ViewState } from "../replay/view";
import { type Form, formOf } from "./geometry";
import { pose, rebuilt, type Setting, strokes } from "./layer";
import { speedUpRays } from "./rays";

/** The run's bodies and players. */
export class Bodies {
  readonly forms = new Map<string, Form>();
  private readonly meshes = new Map<string, Mesh>();
  private readonly heads = new Map<string, Mesh>();
  private readonly crouched = new Map<string, Form>();
  private readonly faded = new Set<string>();
  private readonly highlight;

  constructor(private readonly setting: Setting) {
    const { replay, scene, palette } = setting;
    const edges = { level: palette.hairline("level-edge", 0.7), prop: palette.hairline("edge", 0.45) };
    for (const [name, shape] of replay.actual.shapes) {
      const form = formOf(shape);
      form.solid.computeBoundingSphere();
      const mesh = new Mesh(form.solid);
      mesh.name = name;
      speedUpRays(mesh);
      mesh.receiveShadow = true;
      if (shape.type === "player") mesh.add(this.head(name, form));
      else mesh.add(new LineSegments(form.outline, shape.type === "dynamic" ? edges.prop : edges.level));
      scene.add(mesh);
      this.forms.set(name, form);
      this.meshes.set(name, mesh);
    }
    if (![...replay.actual.shapes.values()].some(({ type }) => type === "static")) {
      const grid = new GridHelper(400, 200);
      scene.add(new LineSegments(grid.geometry, palette.hairline("level-edge", 0.2)));
    }
    const ink = palette.stroke("text", 1.5, { opacity: 0.55 });
    this.highlight = rebuilt(scene, (name) => strokes(this.forms.get(name)?.outline ?? formOf({}).outline, ink));
  }

  /** A visor that shows where a player looks. A bodiless player gets a small head to wear it. */
  private head(name: string, form: Form): Mesh {
    const { replay, palette } = this.setting;
    const settings = replay.actual.players.get(name);
    const isBodiless = form.solid.getAttribute("position").count === 0;
    const radius = isBodiless ? 0.12 : (settings?.radius ?? 0.35);
    const head = isBodiless ? new Mesh(new SphereGeometry(radius), palette.surface("player")) : new Mesh();
    const visor = new SphereGeometry(
      radius * 1.04,
      16,
      4,
      1.22 * Math.PI,
      0.56 * Math.PI,
      0.43 * Math.PI,
      0.12 * Math.PI,
    );
    head.add(new Mesh(visor, palette.flat("visor", 1, true)));
    this.heads.set(name, head);
    const down = replay.actual.history(name).find(({ crouched }) => crouched);
    if (down && !isBodiless) {
      const height = (settings?.height ?? 1.8) - (down.eye_drop ?? 0);
      const short = formOf({ compound: [{ capsule: { radius, height }, position: [0, height / 2, 0] }] });
      short.solid.computeBoundingSphere();
      this.crouched.set(name, short);
    }
    return head;
  }

  /** `hidden` is the player whose eyes the camera is in, and `frame` what their screen shows. */
  update({ tick, subject }: ViewState, hidden: string | undefined, frame: Frame | undefined): void {
    const { replay, palette } = this.setting;
    const place = (name: string) => (frame ? frame.place(name) : replay.actual.blended(name, tick));
    this.faded.clear();
    for (const [name, mesh] of this.meshes) {
      const state = name === hidden ? undefined : place(name);
      pose(mesh, state);
      mesh.material = palette.surface(conditionOf(replay.actual, name, tick));
      mesh.castShadow = true;
      const head = this.heads.get(name);
      if (head) {
        head.rotation.set(((state?.pitch ?? 0) * Math.PI) / 180, 0, 0);
        head.position.y = replay.actual.eyeHeight(name, state);
        const form = (state?.crouched ? this.crouched.get(name) : undefined) ?? this.forms.get(name);
        if (form) mesh.geometry = form.solid;
      }
      mesh.updateMatrixWorld();
    }
    pose(this.highlight(subject), replay.actual.players.has(subject) ? undefined : place(subject));
  }

  /** The middle and the size of an entity where it is now, if it is anywhere. */
  bounds(name: string): Sphere | undefined {
    const mesh = this.meshes.get(name);
    const sphere = mesh?.geometry.boundingSphere;
    if (!mesh?.visible || !sphere) return undefined;
    const local =
      sphere.radius > 0 ? sphere.clone() : new Sphere(this.heads.get(name)?.position.clone() ?? new Vector3(), 0.15);
    return local.applyMatrix4(mesh.matrixWorld);
  }

  /** The height of an entity's top. */
  top(name: string): number | undefined {
    const mesh = this.meshes.get(name);
    return mesh && new Box3().setFromObject(mesh, true).max.y;
  }

  /** The visible entities that a ray meets, nearest first, among those that `accept` lets through. */
  cast(ray: Raycaster, accept: (name: string) => boolean): string[] {
    const meshes = [...this.meshes.values()].filter((mesh) => mesh.visible && accept(mesh.name));
    return ray.intersectObjects(meshes, false).map((hit) => hit.object.name);
  }

  /** Where a ray first meets something that is not translucent, or else anything. */
  surface(ray: Raycaster): ViewState["clicked"] {
    const visible = [...this.meshes.values()].filter((mesh) => mesh.visible);
    const hits = ray.intersectObjects(visible, false);
    const hit = hits.find(({ object }) => !this.faded.has(object.name)) ?? hits[0];
    return hit && { name: hit.object.name, point: hit.point.toArray() };
  }

  /** Makes an entity translucent until the next update. */
  fade(name: string, tick: number): void {
    const mesh = this.meshes.get(name);
    if (!mesh) return;
    mesh.material = this.setting.palette.surface(conditionOf(this.setting.replay.actual, name, tick), true);
    mesh.castShadow = false;
    this.faded.add(name);
  }
}
