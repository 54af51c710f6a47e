import { Raycaster, Scene, Vector2, Vector3, WebGLRenderer } from "three";

import type { Replay } from "../data/replay";
import type { View } from "../replay/view";
import { onResize } from "../ui/dom";
import { onTheme } from "../ui/theme";
import { Bodies } from "./bodies";
import { daylight } from "./daylight";
import { faultLayers } from "./faults";
import { forceLayer } from "./forces";
import { ghostLayer } from "./ghosts";
import { humLayer } from "./hum";
import { Labels } from "./labels";
import type { Layer } from "./layer";
import { looksLayer } from "./looks";
import { nameLayer } from "./names";
import { fadeObstacles } from "./occlusion";
import { Palette } from "./palette";
import { Resolution } from "./resolution";
import { Rig } from "./rig";
import { trailLayer } from "./trails";

/** The 3D picture. It is drawn only when something has changed. */
export class Stage {
  private readonly scene = new Scene();
  private readonly labels = new Labels();
  private readonly ear = new Vector3();
  private readonly renderer: WebGLRenderer;
  private readonly resolution: Resolution;
  private readonly bodies: Bodies;
  private readonly rig: Rig;
  private readonly light: ReturnType<typeof daylight>;
  private readonly layers: Layer[];
  private drawnTime: number;
  private request = 0;

  constructor(
    private readonly replay: Replay,
    private readonly view: View,
    host: HTMLElement,
    canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
  ) {
    this.drawnTime = view.state.tick;
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.shadowMap.enabled = true;
    this.resolution = new Resolution(this.renderer, () => this.draw());
    host.append(this.labels.element);

    const setting = { replay, scene: this.scene, palette: new Palette(), labels: this.labels };
    this.bodies = new Bodies(setting);
    this.rig = new Rig(replay, canvas, view.state, () => this.drawSoon());
    this.light = daylight(setting, this.resolution.lacksGpu ? 1024 : 2048);
    this.layers = [
      nameLayer(setting, this.bodies),
      forceLayer(setting),
      ghostLayer(setting, this.bodies),
      trailLayer(setting),
      looksLayer(setting),
      ...faultLayers(setting),
      humLayer(replay.actual, this.ear, view.signal),
    ];

    const clock = replay.actual.readings?.views.length ? (["tick", "share"] as const) : (["tick"] as const);
    view.watch([...clock, "jumps", "subject", "camera", "playing", "ghost", "trails", "forces", "looks", "sound"], () =>
      this.draw(),
    );
    onTheme(view.signal, () => {
      setting.palette.repaint();
      this.draw();
    });
    onResize(host, view.signal, (width, height) => {
      this.resolution.size.set(width, height);
      this.draw();
      // For what is hidden now, so that it does not hold up a scrub when it first appears.
      this.renderer.compile(this.scene, this.rig.camera);
    });
    this.bindPicking(canvas);
    canvas.addEventListener("webglcontextrestored", () => this.drawSoon());
    view.signal.addEventListener("abort", () => this.dispose());
  }

  frameAll(): void {
    this.view.set({ camera: "orbit" });
    this.rig.frameAll(this.view.state);
  }

  private draw(cameraMoved = false): void {
    const { rig, bodies } = this;
    const { size } = this.resolution;
    const { state } = this.view;
    if (size.x === 0) return;
    const time = state.tick + state.share;
    this.resolution.prepare(cameraMoved || time !== this.drawnTime);
    this.drawnTime = time;
    rig.update(state, size.x / size.y);
    if (rig.viewpoint !== state.viewpoint) this.view.set({ viewpoint: rig.viewpoint });
    this.ear.copy(rig.camera.position);
    this.light(rig.focus);
    bodies.update(state, rig.wearer, rig.drawn);
    fadeObstacles(this.replay, bodies, rig.camera, state);
    for (const layer of this.layers) layer(state);
    this.renderer.render(this.scene, rig.camera);
    this.labels.flush(rig.camera, size.x, size.y);
    cancelAnimationFrame(this.request);
    this.request = 0;
  }

  private drawSoon(): void {
    this.request ||= requestAnimationFrame(() => this.draw(true));
  }

  /** A click that is not the end of a drag selects what is under it, through walls, and gives the point. */
  private bindPicking(canvas: HTMLCanvasElement): void {
    const pressed = new Vector2();
    canvas.addEventListener("pointerdown", ({ offsetX, offsetY }) => pressed.set(offsetX, offsetY));
    canvas.addEventListener("click", ({ offsetX, offsetY }) => {
      if (pressed.distanceTo(new Vector2(offsetX, offsetY)) > 4) return;
      const { size } = this.resolution;
      const ray = new Raycaster();
      ray.setFromCamera(new Vector2((2 * offsetX) / size.x - 1, 1 - (2 * offsetY) / size.y), this.rig.camera);
      const [subject] = this.bodies.cast(ray, (name) => this.replay.actual.shapes.get(name)?.type !== "static");
      this.view.set({ clicked: this.bodies.surface(ray) });
      if (subject !== undefined) this.view.set({ subject });
    });
  }

  /** Browsers allow a page only a few contexts, and a suite has many replays. */
  private dispose(): void {
    cancelAnimationFrame(this.request);
    this.resolution.size.set(0, 0);
    this.rig.dispose();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }
}
