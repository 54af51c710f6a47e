import { holdDistance, magnitude } from "../data/motion";
import type { Replay } from "../data/replay";
import type { Run } from "../data/run";
import { length, speed } from "../ui/format";

/** Null where there is no such thing, and undefined where a thinned trace does not say. */
export type Sampler = (subject: string, tick: number) => number | null | undefined;

/** What one plot shows. */
export interface Quantity {
  id: string;
  title: string;
  hint: string;
  format: (value: number | null) => string;
  actual: Sampler;
  golden?: Sampler;
  limit?: Sampler;
  /** The least top of the scale, so that noise looks like noise. */
  floor: number;
  /** Above this value the scale is logarithmic. */
  logAbove?: number;
  /** What to say in place of a plot that has no values. */
  whenEmpty: string;
}

export function quantities(replay: Replay): Quantity[] {
  const { actual, golden, tolerance } = replay;
  const ofBoth = (read: (run: Run, subject: string, tick: number) => number | null) => {
    const from =
      (run: Run, toTick: (tick: number) => number): Sampler =>
      (subject, tick) =>
        run.has(toTick(tick)) ? read(run, subject, toTick(tick)) : undefined;
    return {
      actual: from(actual, (tick) => tick),
      golden: golden && golden !== actual ? from(golden, (tick) => replay.toGolden(tick)) : undefined,
    };
  };
  const checked = (gauge: "penetration" | "jitter") => ({
    id: gauge,
    format: length,
    floor: 0.001,
    ...ofBoth((run, subject, tick) => run.reading(subject, gauge, tick)),
    limit: (subject: string, tick: number) => actual.reading(subject, `${gauge}_limit`, tick),
    whenEmpty: actual.readings
      ? "Only dynamic bodies and players are checked"
      : "This trace is thinned or cannot be checked again; carrysim run --html plots every tick",
  });

  return [
    {
      id: "golden",
      title: `From ${replay.ghostWord}`,
      hint: "Distance from the golden's position, with the tolerance, on a logarithmic scale",
      format: length,
      floor: 0.001,
      logAbove: Math.max(tolerance.position, 1e-6),
      actual: (subject, tick) =>
        actual.has(tick) && golden?.has(replay.toGolden(tick))
          ? (replay.gap(subject, tick)?.distance ?? null)
          : undefined,
      limit: () => tolerance.position,
      whenEmpty: golden ? "The golden does not hold this body" : "No golden to compare with",
    },
    {
      title: "Penetration",
      hint: "The deepest overlap at each tick. It fails the check if it stays above the limit",
      ...checked("penetration"),
    },
    {
      title: "Jitter",
      hint: "Peak-to-peak shake over the last half second, as the check measures it",
      ...checked("jitter"),
    },
    {
      id: "speed",
      title: "Speed",
      hint: "Speed in the world",
      format: speed,
      floor: 0.1,
      ...ofBoth((run, subject, tick) => {
        const state = run.state(subject, tick);
        return state ? magnitude(state.v) : null;
      }),
      whenEmpty: "Never in the world",
    },
    {
      id: "hold",
      title: "From hold point",
      hint: "Distance from the grip to the farthest carrier's hold point",
      format: length,
      floor: 0.01,
      ...ofBoth(holdDistance),
      whenEmpty: "Not part of a carry",
    },
  ];
}
