import { indexAt, type Run } from "../data/run";
import { fromPoints } from "./geometry";
import { type Layer, rebuilt, type Setting, strokes } from "./layer";

/** An entity's path as segments, each with the tick at which it ends. A teleport leaves a gap. */
function pathOf(run: Run, name: string): { coordinates: number[]; ticks: number[] } {
  const coordinates: number[] = [];
  const ticks: number[] = [];
  run.stored.forEach((tick, i) => {
    const [from, to] = [run.state(name, run.stored[i - 1] ?? 0), run.state(name, tick)];
    if (!from || !to || to.warped || from.p.every((x, axis) => x === to.p[axis])) return;
    coordinates.push(...from.p, ...to.p);
    ticks.push(tick);
  });
  return { coordinates, ticks };
}

/** The subject's path in both runs: bold up to the playhead, and faint after it. The golden's is dashed. */
export function trailLayer({ replay, scene, palette }: Setting): Layer {
  const trail = (run: Run, color: "ghost" | "actual") => {
    const dashes = { dashed: color === "ghost", dashSize: 0.09, gapSize: 0.06 };
    let ticks: number[] = [];
    const line = (ink: string, width: number, opacity: number, renderOrder: number) => {
      const material = palette.stroke(ink, width, { ...dashes, opacity });
      return rebuilt(scene, (name) => {
        const path = pathOf(run, name);
        ticks = path.ticks;
        return Object.assign(strokes(fromPoints(path.coordinates), material), { renderOrder });
      });
    };
    const whole = line(color, 1, 0.4, 1);
    // The casing keeps a trail legible over bodies of its own color.
    const past = [line("sky", 4.5, 0.6, 1), line(color, 2.5, 1, color === "ghost" ? 2 : 2.5)];
    return (subject: string, tick: number, visible: boolean) => {
      for (const part of [whole, ...past]) part(subject).visible = visible;
      for (const part of past) part(subject).geometry.instanceCount = indexAt(ticks, tick) + 1;
    };
  };
  const { actual, golden } = replay;
  const ours = trail(actual, "actual");
  const theirs = golden && golden !== actual ? trail(golden, "ghost") : undefined;
  return ({ subject, tick, trails, ghost }) => {
    theirs?.(subject, replay.toGolden(tick), trails && ghost);
    ours(subject, tick, trails);
  };
}
