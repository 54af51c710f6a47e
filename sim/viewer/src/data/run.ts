import { Quaternion, Vector3 } from "three";

import type { Carryable, Described, Gauge, PlayerSettings, Readings, State, Trace } from "./trace";

/** The index of the last of the rising `ticks` that is not after `tick`, or -1. */
export function indexAt(ticks: readonly number[], tick: number): number {
  let low = -1;
  let high = ticks.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((ticks[middle] ?? Infinity) <= tick) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** A body that blew up has nulls, or numbers too large to draw. It stays where it last made sense. */
function isDrawable(state: State): boolean {
  return [...state.p, ...state.q].every((value) => Number.isFinite(value) && Math.abs(value) < 1e6);
}

/** A trace, indexed so that any tick can be reached without replaying those before it. */
export class Run {
  readonly shapes: Map<string, Described>;
  readonly players: Map<string, PlayerSettings>;
  readonly lastTick: number;
  /** The ticks that have a frame: fewer than all in a thinned trace. */
  readonly stored: number[];
  private readonly changes = new Map<string, { ticks: number[]; states: State[] }>();

  constructor(
    readonly trace: Trace,
    readonly readings?: Readings,
  ) {
    this.stored = trace.frames.map((frame) => frame.tick);
    this.lastTick = this.stored.at(-1) ?? 0;
    for (const { tick, state } of trace.frames) {
      for (const [name, value] of Object.entries(state)) {
        if (!isDrawable(value)) continue;
        const track = this.changes.get(name) ?? { ticks: [], states: [] };
        this.changes.set(name, track);
        track.ticks.push(tick);
        track.states.push(value);
      }
    }
    this.shapes = new Map(Object.entries(trace.shapes).filter(([name]) => this.changes.has(name)));
    const players = [...this.shapes].filter(([, shape]) => shape.type === "player");
    this.players = new Map(players.map(([name]) => [name, trace.settings.players?.[name] ?? {}]));
  }

  /** Whether the trace says where things are at this very tick. */
  has(tick: number): boolean {
    return this.stored[indexAt(this.stored, tick)] === tick;
  }

  /** The stored ticks on either side of `tick`; both are `tick` if it is stored. */
  around(tick: number): [number, number] {
    const index = indexAt(this.stored, tick);
    const before = this.stored[index] ?? 0;
    return [before, before === tick ? tick : (this.stored[index + 1] ?? before)];
  }

  /** The latest state up to `tick`. Nothing while the entity is out of the world. */
  state(name: string | undefined, tick: number): State | undefined {
    const track = name === undefined ? undefined : this.changes.get(name);
    const state = track?.states[indexAt(track.ticks, tick)];
    return state?.present === false ? undefined : state;
  }

  /** Every state that an entity takes, in order. */
  history(name: string): readonly State[] {
    return this.changes.get(name)?.states ?? [];
  }

  /** As `state`, but with places interpolated across the gaps of a thinned trace. */
  blended(name: string | undefined, tick: number): State | undefined {
    const [from, to] = this.around(tick);
    const a = this.state(name, from);
    const b = to === from ? a : this.state(name, to);
    if (!a || !b || a === b || b.warped) return a;
    const share = (tick - from) / (to - from);
    const mix = (x: number[], y: number[]) =>
      new Vector3().fromArray(x).lerp(new Vector3().fromArray(y), share).toArray();
    const q = new Quaternion(...a.q).slerp(new Quaternion(...b.q), share).toArray();
    const hold_point = a.hold_point && b.hold_point && mix(a.hold_point, b.hold_point);
    const eye_drop = (a.eye_drop ?? 0) * (1 - share) + (b.eye_drop ?? 0) * share;
    return { ...a, p: mix(a.p, b.p), q, hold_point, eye_drop };
  }

  /** Above a player's feet. */
  eyeHeight(name: string, state: State | undefined): number {
    return Math.max(0, (this.players.get(name)?.eye_height ?? 1.5) - (state?.eye_drop ?? 0));
  }

  /** What a check measured, or the limit that it applied, in meters. */
  reading(name: string, gauge: Gauge, tick: number): number | null {
    const gauges = this.readings?.gauges;
    const steps = gauges && Object.hasOwn(gauges, name) ? gauges[name]?.[gauge] : undefined;
    const value = steps?.values[indexAt(steps.ticks, tick)] ?? null;
    return value === null ? null : value / 1e6;
  }

  carryable(name: string): Carryable | undefined {
    const { bodies, piles } = this.trace.settings;
    const pile = this.shapes.get(name)?.pile;
    const carryable = (pile === undefined ? bodies?.[name] : piles?.[pile])?.carryable;
    return carryable === false ? undefined : carryable;
  }
}
