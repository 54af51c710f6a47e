import {
  Color,
  DataTexture,
  LinearFilter,
  Sprite,
  SpriteMaterial,
  CylinderGeometry,
  Mesh,
  MeshBasicMaterial,
  PointLight,
  SRGBColorSpace,
  Vector3,
} from "three";

import type { PlayerSettings, Vec } from "../data/trace";
import { type Layer, type Setting, stretch } from "./layer";

const lineHeight = 0.5; // m above the feet.
const lineOpacity = 0.7;
const glowRange = 2; // m.
const mostGlows = 8; // Every light slows every pixel, so only those nearest the subject shine.

const colorOf = (rgb: Vec) => new Color().setRGB(...rgb, SRGBColorSpace);

/** A core of the stated radius, in sheaths that stand in for the bloom of its emission. */
function controlLine({ thickness, color, emission_energy }: NonNullable<PlayerSettings["line"]>): Mesh {
  const tube = (radius: number, opacity: number) =>
    new Mesh(
      new CylinderGeometry(radius, radius, 1, 16).translate(0, 0.5, 0),
      new MeshBasicMaterial({ color: colorOf(color), transparent: true, opacity, depthWrite: false }),
    );
  const halo = Math.min(0.15, 0.035 * emission_energy);
  return tube(thickness, lineOpacity).add(...[1.3, 1.6, 2].map((spread) => tube(thickness * spread, halo)));
}

/** A light, in a soft halo that shows even where there is nothing near enough to be lit. */
function glowLight(): { light: PointLight; halo: Sprite } {
  const size = 32;
  const texels = new Uint8Array(4 * size * size).fill(255);
  for (let i = 0; i < size * size; i++) {
    const offCenter = Math.hypot((i % size) + 0.5 - size / 2, Math.floor(i / size) + 0.5 - size / 2) / (size / 2);
    texels[4 * i + 3] = 255 * Math.max(0, 1 - offCenter) ** 2;
  }
  const map = Object.assign(new DataTexture(texels, size, size), { magFilter: LinearFilter, needsUpdate: true });
  const halo = new Sprite(new SpriteMaterial({ map, depthWrite: false }));
  halo.scale.setScalar(glowRange);
  return { light: new PointLight(0, 0, glowRange, 1).add(halo), halo };
}

/** What a game would show: each carrier's control line, and the glow of a carryable body. */
export function looksLayer({ replay: { actual: run }, scene }: Setting): Layer {
  const lines = [...run.players].flatMap(([name, { line }]) => (line ? { name, mesh: controlLine(line) } : []));
  const glowing = [...run.shapes.keys()].flatMap((name) => {
    const carryable = run.carryable(name);
    return carryable?.has_glow ? { name, color: colorOf(carryable.glow_color), energy: carryable.glow_energy } : [];
  });
  const lights = glowing.slice(0, mostGlows).map(glowLight);
  for (const object of [...lights.map(({ light }) => light), ...lines.map(({ mesh }) => mesh)]) scene.add(object);

  return ({ tick, subject, looks }) => {
    for (const { name, mesh } of lines) {
      const carrier = looks ? run.blended(name, tick) : undefined;
      const held = run.blended(carrier?.holding, tick);
      mesh.visible = held !== undefined;
      if (carrier && held)
        stretch(mesh, new Vector3(...carrier.p).setY(carrier.p[1] + lineHeight), new Vector3(...held.p));
    }
    const focus = new Vector3(...(run.state(subject, tick)?.p ?? []));
    const sources = glowing.flatMap((glow) => {
      const state = looks ? run.blended(glow.name, tick) : undefined;
      return state ? { ...glow, place: new Vector3(...state.p) } : [];
    });
    sources.sort((a, b) => a.place.distanceTo(focus) - b.place.distanceTo(focus));
    lights.forEach(({ light, halo }, i) => {
      const source = sources[i];
      light.intensity = Math.PI * (source?.energy ?? 0);
      halo.material.opacity = Math.min(1, 2 * (source?.energy ?? 0));
      if (!source) return;
      halo.material.color.copy(source.color);
      light.color.copy(source.color);
      light.position.copy(source.place);
    });
  };
}
