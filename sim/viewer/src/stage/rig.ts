import { Box3, Euler, MathUtils, PerspectiveCamera, Quaternion, Sphere, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

import { type Frame, Frames } from "../data/frames";
import type { Replay } from "../data/replay";
import type { ViewState } from "../replay/view";

const outsideView = 36; // Degrees, vertically.
const eyeView = 70;

/** The cameras. Orbit stays where the user puts it; follow does too, but travels with the subject. */
export class Rig {
  private readonly outside = new PerspectiveCamera(outsideView);
  private readonly eye = new PerspectiveCamera(eyeView, 1, 0.05, 500);
  private readonly controls: OrbitControls;
  /** Whom the camera follows, and where they last were. */
  private followed?: { name: string; place: Vector3 };
  /** The subject and the count of jumps at the last update. */
  private seen: Pick<ViewState, "subject" | "jumps">;
  /** The player whose eyes the camera is in, if any. */
  wearer?: string;
  /** What that player's screen shows, if the run drew frames. */
  drawn?: Frame;
  private readonly frames: Frames;

  constructor(
    private readonly replay: Replay,
    canvas: HTMLCanvasElement,
    start: ViewState,
    onMove: () => void,
  ) {
    this.frames = new Frames(replay.actual);
    this.controls = new OrbitControls(this.outside, canvas);
    this.controls.minDistance = 0.2;
    this.controls.maxDistance = 2000;
    // From behind the carrier, well to the side, so that both sides of a wall ahead can be seen.
    const facing = replay.actual.state(this.playerOf(start), start.tick)?.q ?? [0, 0, 0, 1];
    this.outside.position.setFromSphericalCoords(1, MathUtils.degToRad(68), MathUtils.degToRad(62));
    this.outside.position.applyQuaternion(new Quaternion(...facing).normalize());
    this.frameSubject(start);
    this.restore(start);
    this.seen = { subject: start.subject, jumps: start.jumps };
    this.controls.addEventListener("change", onMove);
  }

  get camera(): PerspectiveCamera {
    return this.wearer === undefined ? this.outside : this.eye;
  }

  /** What the camera looks at, and how far it is from that. */
  get focus(): Sphere {
    return this.wearer === undefined
      ? new Sphere(this.controls.target, this.controls.getDistance())
      : new Sphere(this.eye.position, 6);
  }

  /** Where the outside camera is and what it looks at, to the millimeter. */
  get viewpoint(): string {
    return [...this.outside.position, ...this.controls.target].map((value) => Number(value.toFixed(3))).join();
  }

  update(view: ViewState, aspect: number): void {
    const { actual } = this.replay;
    const player = view.camera === "first-person" ? this.playerOf(view) : undefined;
    const state = actual.blended(player, view.tick);
    this.wearer = state && player;
    this.controls.enabled = !state;
    this.drawn = this.frames.at(this.wearer, view.tick + view.share);
    if (this.drawn) {
      this.eye.position.fromArray(this.drawn.camera.p);
      this.eye.quaternion.fromArray(this.drawn.camera.q).normalize();
    } else if (state && player !== undefined) {
      this.eye.position.fromArray(state.p).y += actual.eyeHeight(player, state);
      const pitch = new Quaternion().setFromEuler(new Euler(MathUtils.degToRad(state.pitch ?? 0), 0, 0));
      this.eye.quaternion.fromArray(state.q).normalize().multiply(pitch);
    }
    if (view.camera === "orbit") this.followed = undefined;
    else this.follow(view);
    if (view.subject !== this.seen.subject || view.jumps !== this.seen.jumps) this.reveal(view);
    this.seen = { subject: view.subject, jumps: view.jumps };

    const distance = this.controls.getDistance();
    Object.assign(this.outside, { near: distance / 50, far: distance * 20 + 100 });
    this.camera.aspect = aspect;
    this.camera.updateProjectionMatrix();
    this.camera.updateMatrixWorld();
  }

  /** Takes in all that can move, and the subject's whole path. What falls out of the world is left out. */
  frameAll({ subject, tick }: ViewState): void {
    const { actual } = this.replay;
    const path = actual.history(subject);
    const lowest = (path[0]?.p[1] ?? 0) - 20;
    const box = new Box3();
    for (const { p } of [...path, ...this.replay.subjects().flatMap((name) => actual.state(name, tick) ?? [])]) {
      if (p[1] > lowest) box.expandByPoint(new Vector3(...p));
    }
    this.frame(box.expandByScalar(0.3));
  }

  dispose(): void {
    this.controls.dispose();
  }

  /** The subject if it is a player, or else who holds it now or ever does, or else anyone. */
  private playerOf({ subject, tick }: ViewState): string | undefined {
    const { actual } = this.replay;
    if (actual.players.has(subject)) return subject;
    const ever = () => actual.trace.events.find(({ body, player }) => body === subject && player)?.player;
    return actual.state(subject, tick)?.carriers?.[0] ?? ever() ?? [...actual.players.keys()][0];
  }

  private restore({ viewpoint, subject, tick }: ViewState): void {
    const numbers = viewpoint?.split(",").map(Number) ?? [];
    if (numbers.length !== 6 || !numbers.every((value) => Math.abs(value) < 1e7)) return;
    this.outside.position.fromArray(numbers);
    this.controls.target.fromArray(numbers, 3);
    this.controls.update();
    const state = this.replay.actual.blended(subject, tick);
    if (state) this.followed = { name: subject, place: new Vector3(...state.p) };
  }

  /** Leaves the camera alone if the subject is well inside the picture. */
  private reveal(view: ViewState): void {
    const state = this.replay.actual.blended(view.subject, view.tick);
    if (!state) return;
    this.outside.updateMatrixWorld();
    const { x, y, z } = new Vector3(...state.p).project(this.outside);
    if (Math.max(Math.abs(x), Math.abs(y)) > 0.8 || Math.abs(z) > 1) this.frameSubject(view);
  }

  private follow(view: ViewState): void {
    const state = this.replay.actual.blended(view.subject, view.tick);
    if (!state) return;
    const place = new Vector3(...state.p);
    if (this.followed?.name === view.subject) {
      // A little slack keeps the camera still while the subject shakes, so that the shake shows on the subject.
      const move = place.sub(this.followed.place);
      move.setLength(Math.max(0, move.length() - 0.03 * this.controls.getDistance()));
      for (const point of [this.outside.position, this.controls.target, this.followed.place]) point.add(move);
    } else {
      this.frameSubject(view);
      this.followed = { name: view.subject, place };
    }
  }

  /** Takes in the subject, with its ghost and its player if they are near. */
  private frameSubject(view: ViewState): void {
    const { actual } = this.replay;
    const center = new Vector3(...(actual.blended(view.subject, view.tick)?.p ?? []));
    const box = new Box3().expandByPoint(center);
    const feet = actual.blended(this.playerOf(view), view.tick)?.p;
    const others = [this.replay.ghost(view.subject, view.tick)?.p, feet, feet && [feet[0], feet[1] + 1.8, feet[2]]];
    for (const place of others.flatMap((p) => (p ? new Vector3().fromArray(p) : []))) {
      if (place.distanceTo(center) < 6) box.expandByPoint(place);
    }
    // A player alone, or one piece of a pile, says little without its surroundings.
    const shape = actual.shapes.get(view.subject);
    this.frame(shape?.type === "player" || shape?.pile !== undefined ? box.expandByScalar(1) : box);
  }

  private frame(box: Box3): void {
    const { center, radius } = box.getBoundingSphere(new Sphere());
    const direction = this.outside.position.clone().sub(this.controls.target).normalize();
    const distance = Math.max(1.9, 0.75 * radius + 0.9) / Math.tan(MathUtils.degToRad(outsideView / 2));
    this.controls.target.copy(center);
    this.outside.position.copy(center).addScaledVector(direction, distance);
    this.controls.update();
  }
}
