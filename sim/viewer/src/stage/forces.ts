import { ConeGeometry, CylinderGeometry, Group, Mesh, OctahedronGeometry, Vector3 } from "three";

import { gripPoint, magnitude } from "../data/motion";
import type { Vec } from "../data/trace";
import { brief } from "../ui/format";
import { fromPoints, loop } from "./geometry";
import { type Layer, type Setting, stretch, strokes } from "./layer";

const longestArrow = 1.2; // m, for the largest force or command of the run.
const headLength = 0.13; // m.

function arrow({ scene, palette, labels }: Setting, largest: number, describe: (size: number) => string) {
  const material = palette.flat("text");
  const shaft = new Mesh(new CylinderGeometry(0.011, 0.011, 1, 8).translate(0, 0.5, 0), material);
  const head = new Mesh(new ConeGeometry(0.045, 1, 16).translate(0, 0.5, 0), material);
  shaft.renderOrder = head.renderOrder = 3;
  scene.add(shaft, head);
  return (from: Vector3 | undefined, vector: Vec | undefined) => {
    const size = vector ? magnitude(vector) : 0;
    shaft.visible = head.visible = from !== undefined && size > largest * 0.005;
    if (!from || !vector || !shaft.visible) return;
    // By the square root, or one lunge would shrink every other arrow to nothing.
    const length = longestArrow * Math.sqrt(size / largest);
    const along = (distance: number) => from.clone().addScaledVector(new Vector3(...vector), distance / size);
    const neck = along(Math.max(0, length - headLength));
    stretch(shaft, from, neck);
    stretch(head, neck, along(length));
    labels.add(along(length), describe(size), "note");
  };
}

function holdPoint({ scene, palette }: Setting) {
  const diamond = new Mesh(new OctahedronGeometry(0.05), palette.flat("actual"));
  diamond.renderOrder = 4;
  const tether = strokes(
    fromPoints([0, 0, 0, 0, 1, 0]),
    palette.stroke("actual", 1.5, { dashed: true, dashSize: 0.03, gapSize: 0.03 }),
  );
  scene.add(diamond, tether);
  return (grip: Vector3 | undefined, point: Vec | undefined) => {
    diamond.visible = tether.visible = grip !== undefined && point !== undefined;
    if (!grip || !point) return;
    stretch(tether, grip, diamond.position.fromArray(point));
    tether.material.dashScale = tether.scale.y;
  };
}

/** Rings around the held body at the player's feet. The one that the player has crossed is bold. */
function leashRings({ replay, scene, palette, labels }: Setting, player: string) {
  const leash = replay.actual.players.get(player)?.leash;
  if (!leash?.enabled) return undefined;
  const zones = [
    { zone: "soft", radius: leash.soft_distance, color: "held" },
    { zone: "hard", radius: leash.hard_distance, color: "blocked" },
    { zone: "break", radius: leash.auto_drop ? leash.break_distance : 0, color: "level-edge" },
  ].filter(({ radius }) => radius > 0);
  const rings = zones.map(({ zone, radius, color }) => {
    const material = palette.stroke(color, 1, {
      depthTest: true,
      dashed: zone !== "hard",
      dashSize: 0.2,
      gapSize: 0.12,
    });
    return strokes(fromPoints(loop((cos, sin) => [radius * cos, 0, radius * sin], 96)), material);
  });
  const group = new Group();
  for (const ring of rings) group.add(ring);
  scene.add(group);
  return (center: Vec | undefined, feet: Vec | undefined, active: string | undefined) => {
    group.visible = center !== undefined;
    if (!center || !feet) return;
    group.position.set(center[0], feet[1] + 0.01, center[2]);
    rings.forEach(({ material }, i) => {
      const isActive = zones[i]?.zone === active;
      material.linewidth = isActive ? 3 : 1.25;
      material.opacity = isActive ? 1 : 0.55;
      if (isActive) labels.add(new Vector3(...feet), `${active ?? ""} leash`, "note");
    });
  };
}

/** Why a held body moves: each carrier's hold point, force or command, and leash. */
export function forceLayer(setting: Setting): Layer {
  const run = setting.replay.actual;
  const states = [...run.players.keys()].flatMap((name) => run.history(name));
  const largest = (key: "force" | "command") =>
    states.reduce((most, state) => Math.max(most, state[key] ? magnitude(state[key]) : 0), 0);
  const [mostForce, mostSpeed] = [largest("force"), largest("command")];
  const whose = (name: string) => (run.players.size > 1 ? `${name}: ` : "");
  const players = [...run.players.keys()].map((name) => ({
    name,
    force: arrow(setting, mostForce, (size) => `${whose(name)}${brief(size)} N`),
    command: arrow(setting, mostSpeed, (size) => `${whose(name)}${brief(size)} m/s`),
    hold: holdPoint(setting),
    leash: leashRings(setting, name),
  }));
  return ({ tick, forces }) => {
    for (const { name, force, command, hold, leash } of players) {
      const carrier = forces ? run.blended(name, tick) : undefined;
      const held = run.blended(carrier?.holding, tick);
      const grip = held && gripPoint(run, name, held, tick);
      force(grip, carrier?.force);
      command(grip, carrier?.command);
      hold(grip, carrier?.hold_point);
      leash?.(held?.p, carrier?.p, carrier?.leash);
    }
  };
}
