import { readFileShapes } from "./files";
import { type Gap, gapBetween } from "./motion";
import { type Entry, readPacked } from "./report";
import { Run } from "./run";
import type { Readings, State, Trace } from "./trace";

/** A run and its golden on one timeline, which counts the run's ticks. */
export class Replay {
  readonly tickRate: number;
  readonly lastTick: number;
  readonly tolerance: { position: number; rotation: number };
  /** With its carry model, if that is what sets it apart. */
  readonly ghostName: string;
  /** For where there is no room for the name. */
  readonly ghostWord: "ghost" | "golden";

  constructor(
    readonly entry: Entry,
    readonly actual: Run,
    readonly golden?: Run,
  ) {
    this.tickRate = actual.trace.tick_rate;
    this.lastTick = Math.max(1, actual.lastTick, golden ? this.fromGolden(golden.lastTick) : 0);
    this.tolerance = actual.trace.settings.tolerance ?? { position: 0.001, rotation: 0.1 };

    const models = (run: Run) =>
      [...new Set([...run.players.values()].map((player) => player.carry?.model))].join(", ");
    const name = entry.ghost_name ?? "Golden";
    const model = golden && models(golden) !== models(actual) ? models(golden) : name;
    this.ghostWord = entry.ghost_name === undefined ? "golden" : "ghost";
    this.ghostName = model && model !== name ? `${name} (${model})` : name;
  }

  static async load(entry: Entry, ids: NonNullable<Entry["replay"]>): Promise<Replay> {
    const withShapes = await readFileShapes(ids.shapes ?? {});
    const run = async (trace: string, readings?: string) =>
      new Run(withShapes(await readPacked<Trace>(trace)), readings ? await readPacked<Readings>(readings) : undefined);
    const actual = await run(ids.actual, ids.actual_readings);
    if (ids.golden === ids.actual) return new Replay(entry, actual, actual);
    return new Replay(entry, actual, ids.golden ? await run(ids.golden, ids.golden_readings) : undefined);
  }

  /** The golden's tick at the same time. It has a fraction if the tick rates differ. */
  toGolden(tick: number): number {
    return Math.round(((tick * (this.golden?.trace.tick_rate ?? 0)) / this.tickRate) * 1e6) / 1e6;
  }

  fromGolden(tick: number): number {
    return Math.round((tick * this.tickRate) / (this.golden?.trace.tick_rate ?? this.tickRate));
  }

  /** Null unless both traces hold the entity at this very tick. */
  gap(name: string, tick: number): Gap | null {
    const ours = this.actual.has(tick) && this.actual.state(name, tick);
    const theirs = this.golden?.has(this.toGolden(tick)) && this.golden.state(name, this.toGolden(tick));
    return ours && theirs ? gapBetween(ours, theirs) : null;
  }

  /** Where the golden has an entity, if that is somewhere else than this run has it. */
  ghost(name: string, tick: number): State | undefined {
    const { actual, golden, tolerance } = this;
    if (!golden || golden === actual) return undefined;
    // Judged where the golden has frames, so that interpolation alone never makes a ghost.
    const differs = golden.around(this.toGolden(tick)).some((goldenTick) => {
      const ours = actual.blended(name, this.fromGolden(goldenTick));
      const theirs = golden.state(name, goldenTick);
      if (!ours || !theirs) return Boolean(theirs);
      const { distance, angle } = gapBetween(ours, theirs);
      return distance > tolerance.position || angle > tolerance.rotation;
    });
    return differs ? golden.blended(name, this.toGolden(tick)) : undefined;
  }

  /** What can be the subject: everything that can move, players first. */
  subjects(): string[] {
    const bodies = [...this.actual.shapes].filter(([, { type }]) => type === "dynamic" || type === "kinematic");
    return [...this.actual.players.keys(), ...bodies.map(([name]) => name)];
  }
}
