import type { Mark } from "../data/marks";
import type { Replay } from "../data/replay";
import { fill, h, onResize } from "../ui/dom";
import { brief } from "../ui/format";
import { goToMark } from "./actions";
import type { View } from "./view";

const markWidth = 8; // px. Closer marks of one kind merge.
const labelWidth = 70; // px.

/** The least of 1, 2, 5, 10, 20 and so on, at any scale, that is no less than `least`. */
function roundStep(least: number): number {
  const decade = 10 ** Math.floor(Math.log10(least));
  return decade * ([1, 2, 5].find((step) => step * decade >= least) ?? 10);
}

/** Puts an element at a tick of the span that the timeline shows. */
export function placeAt<T extends HTMLElement>(element: T, view: View, tick: number): T {
  const { from, to } = view.state;
  element.style.left = `${(100 * (tick - from)) / (to - from)}%`;
  element.hidden = tick < from || tick > to;
  return element;
}

function ruler(view: View, width: number): HTMLElement[] {
  const from = view.state.from / view.tickRate;
  const to = view.state.to / view.tickRate;
  const step = roundStep(((to - from) * labelWidth) / width);
  const labels = [];
  for (let i = Math.ceil(from / step); (i + 0.5) * step <= to; i++) {
    const time = Number((i * step).toPrecision(10));
    labels.push(placeAt(h("span.second", {}, `${step < 0.001 ? brief(time) : time} s`), view, time * view.tickRate));
  }
  return labels;
}

function markButtons(replay: Replay, view: View, marks: Mark[], width: number): HTMLElement[] {
  const { from, to } = view.state;
  const groups = new Map<string, [Mark, ...Mark[]]>();
  for (const mark of marks.filter(({ tick }) => tick >= from && tick <= to)) {
    const slot = `${mark.kind} ${Math.floor((((mark.tick - from) / (to - from)) * width) / markWidth)}`;
    if (!groups.get(slot)?.push(mark)) groups.set(slot, [mark]);
  }
  return [...groups.values()].map((group) => {
    const lines = group.slice(0, 6).map(({ tick, text }) => `Tick ${tick}. ${text}`);
    if (group.length > lines.length) lines.push(`and ${group.length - lines.length} more`);
    const [first] = group;
    const click = () => goToMark(replay, view, first);
    // The sidebar lists the same moments for the keyboard.
    return placeAt(
      h(`button.mark.${first.kind}`, { title: lines.join("\n"), "aria-label": lines[0], tabindex: -1, click }),
      view,
      first.tick,
    );
  });
}

/** The ruler, with a mark for each event, failure and difference. */
export function timeline(replay: Replay, view: View, marks: Mark[]): HTMLElement {
  const element = h("div.timeline");
  let width = 800;
  const draw = () => fill(element, ruler(view, width), markButtons(replay, view, marks, width));
  view.watch(["from", "to"], draw);
  onResize(element, view.signal, (newWidth) => {
    width = newWidth;
    draw();
  });
  return element;
}
