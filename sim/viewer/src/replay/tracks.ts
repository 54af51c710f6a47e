import type { Mark } from "../data/marks";
import type { Replay } from "../data/replay";
import { h } from "../ui/dom";
import { lane } from "./lane";
import { quantities } from "./quantities";
import { placeAt, timeline } from "./timeline";
import type { View } from "./view";

/** Lets the pointer scrub and zoom anywhere over `area`. */
function bindPointer(element: HTMLElement, area: HTMLElement, view: View): void {
  const { state } = view;
  const shareAt = (event: MouseEvent) => {
    const { left, width } = area.getBoundingClientRect();
    return (event.clientX - left) / width;
  };
  const tickAt = (event: MouseEvent) => state.from + Math.min(1, Math.max(0, shareAt(event))) * (state.to - state.from);
  const isOnButton = ({ target }: Event) => target instanceof Element && target.closest("button") !== null;

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || isOnButton(event) || shareAt(event) < 0) return;
    element.setPointerCapture(event.pointerId);
    view.seek(tickAt(event));
  });
  element.addEventListener("pointermove", (event) => {
    if (element.hasPointerCapture(event.pointerId)) view.seek(tickAt(event));
  });
  element.addEventListener("dblclick", (event) => {
    if (!isOnButton(event)) view.zoom(0, view.lastTick);
  });
  const onWheel = (event: WheelEvent) => {
    if (shareAt(event) < 0) return;
    event.preventDefault();
    const span = Math.max(10, (state.to - state.from) * Math.exp(event.deltaY / 400));
    view.zoom(tickAt(event) + span * (event.deltaX / area.clientWidth - shareAt(event)), span);
  };
  element.addEventListener("wheel", onWheel, { passive: false });
}

/** The timeline and the plots, under one playhead. */
export function tracks(replay: Replay, view: View, marks: Mark[]): HTMLElement {
  const playhead = h("div.playhead", {
    role: "slider",
    tabindex: 0,
    "aria-label": "Playhead",
    "aria-valuemin": 0,
    "aria-valuemax": view.lastTick,
  });
  view.watch(["tick", "from", "to"], () => {
    placeAt(playhead, view, view.state.tick).setAttribute("aria-valuenow", String(view.state.tick));
  });

  const lanes = h(
    "div.lanes",
    {},
    quantities(replay).map((quantity) => lane(replay, view, quantity)),
  );
  view.watch(["plots"], () => (lanes.hidden = !view.state.plots));

  const subject = h("strong");
  view.watch(["subject"], () => (subject.textContent = view.state.subject));
  const hasGhost = replay.golden && replay.golden !== replay.actual;
  const key = h(
    "div.key",
    {},
    subject,
    h(
      "span",
      {},
      hasGhost && [h("i.line.actual"), "run", h("i.line.ghost"), replay.ghostWord],
      h("i.line.limit"),
      "limit",
    ),
  );

  const area = h("div.area", {}, playhead);
  const element = h("div.tracks", {}, h("div.lane.ruler", {}, key, timeline(replay, view, marks)), lanes, area);
  bindPointer(element, area, view);
  return element;
}
