// Plain quantities read off a run's states. What the checks measure comes from the program instead.
import { MathUtils, Quaternion, Vector3 } from "three";

import type { Run } from "./run";
import type { State, Vec } from "./trace";

export const magnitude = (v: Vec) => Math.hypot(...v);

/** How far apart two states are, in meters and degrees. */
export interface Gap {
  distance: number;
  angle: number;
}

export function gapBetween(a: State, b: State): Gap {
  const turn = new Quaternion(...a.q).normalize().angleTo(new Quaternion(...b.q).normalize());
  return { distance: new Vector3(...a.p).distanceTo(new Vector3(...b.p)), angle: MathUtils.radToDeg(turn) };
}

/** The point of a held body that a player holds, in the world. */
export function gripPoint(run: Run, player: string, held: State, tick: number): Vector3 {
  const center = run.shapes.get(run.state(player, tick)?.holding ?? "")?.center_of_mass;
  const grip = run.players.get(player)?.carry?.grip ?? center ?? [0, 0, 0];
  return new Vector3(...grip).applyQuaternion(new Quaternion(...held.q)).add(new Vector3(...held.p));
}

/** From the grip to the hold point: of a player, or of a body's farthest carrier. Null while nothing is held. */
export function holdDistance(run: Run, name: string, tick: number): number | null {
  const carriers = run.players.has(name) ? [name] : (run.state(name, tick)?.carriers ?? []);
  const distances = carriers.flatMap((player) => {
    const carrier = run.state(player, tick);
    const held = run.state(carrier?.holding, tick);
    return held && carrier?.hold_point
      ? gripPoint(run, player, held, tick).distanceTo(new Vector3(...carrier.hold_point))
      : [];
  });
  return distances.length > 0 ? Math.max(...distances) : null;
}

export type Condition = "static" | "kinematic" | "player" | "free" | "held" | "blocked" | "asleep" | "frozen";

/** The one word that best says what an entity is doing. It picks the entity's color. */
export function conditionOf(run: Run, name: string, tick: number): Condition {
  const type = run.shapes.get(name)?.type ?? "dynamic";
  if (type !== "dynamic") return type;
  const state = run.state(name, tick);
  if (state?.carriers?.length)
    return state.carriers.some((player) => run.state(player, tick)?.blocked) ? "blocked" : "held";
  return state?.frozen ? "frozen" : state?.asleep ? "asleep" : "free";
}
