// What both a key and a button can do.
import type { Mark } from "../data/marks";
import type { Replay } from "../data/replay";
import { speeds, type View } from "./view";

export function goToMark(replay: Replay, view: View, { tick, body }: Mark): void {
  view.jump(tick);
  if (body !== undefined && replay.subjects().includes(body)) view.set({ subject: body });
}

/** Goes to the next mark in a direction, and keeps the subject. */
export function skip(view: View, marks: Mark[], direction: 1 | -1): void {
  const { tick } = view.state;
  const ahead = marks.map((mark) => (mark.tick - tick) * direction).filter((distance) => distance > 0);
  view.jump(tick + direction * ahead.reduce((a, b) => Math.min(a, b), view.lastTick));
}

export function changeSpeed(view: View, step: 1 | -1): void {
  view.set({ speed: speeds[speeds.indexOf(view.state.speed) + step] ?? view.state.speed });
}
