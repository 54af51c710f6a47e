// What both a key and a button can do.
import type { Mark } from "../data/marks";
import type { Replay } from "../data/replay";
import { linkTo } from "../ui/route";
import { speeds, type View } from "./view";

export function goToMark(replay: Replay, view: View, { tick, body }: Mark): void {
  view.seek(tick);
  if (body !== undefined && replay.subjects().includes(body)) view.set({ subject: body });
}

/** Goes to the next mark in a direction, and keeps the subject. */
export function skip(view: View, marks: Mark[], direction: 1 | -1): void {
  const { tick } = view.state;
  const ahead = marks.map((mark) => (mark.tick - tick) * direction).filter((distance) => distance > 0);
  view.seek(tick + direction * ahead.reduce((a, b) => Math.min(a, b), view.lastTick));
}

export function changeSpeed(view: View, step: 1 | -1): void {
  view.set({ speed: speeds[speeds.indexOf(view.state.speed) + step] ?? view.state.speed });
}

/** Makes the address a link to what is shown. */
export function updateAddress(replay: Replay, view: View): void {
  const { tick, subject, camera } = view.state;
  history.replaceState(null, "", linkTo({ scenario: replay.entry.scenario, tick, body: subject, camera }));
}
