import type { Mark } from "../data/marks";
import type { Replay } from "../data/replay";
import { fill, h } from "../ui/dom";
import { seconds } from "../ui/format";
import { icon, iconButton } from "../ui/icons";
import { skip } from "./actions";
import { updateAddress } from "./address";
import { chooser, toggle } from "./controls";
import { speeds, type View } from "./view";

function linkButton(replay: Replay, view: View): HTMLElement {
  const label = h("span", {}, "Copy link");
  const copy = async () => {
    updateAddress(replay, view);
    try {
      await navigator.clipboard.writeText(location.href);
      label.textContent = "Copied";
    } catch {
      label.textContent = "It is in the address bar";
    }
    setTimeout(() => (label.textContent = "Copy link"), 2000);
  };
  return h("button", { title: "Copy a link to this view", click: () => void copy() }, icon("link"), label);
}

/** The bar with play, step and speed. */
export function transport(replay: Replay, view: View, marks: Mark[]): HTMLElement {
  const { state } = view;
  const play = h("button.square.primary", { title: "Play or pause (Space)", click: () => view.togglePlay() });
  view.watch(["playing"], () => {
    play.setAttribute("aria-label", state.playing ? "Pause" : "Play");
    fill(play, icon(state.playing ? "pause" : "play"));
  });

  const tick = h("input.tick", { type: "number", min: 0, max: view.lastTick, "aria-label": "Tick" });
  // The default value is the playhead's, so any other is still being typed.
  const showTick = () => (tick.value = tick.defaultValue = String(state.tick));
  tick.addEventListener("focus", () => {
    view.set({ playing: false });
    tick.select();
  });
  tick.addEventListener("change", () => {
    if (Number.isFinite(tick.valueAsNumber)) view.seek(tick.valueAsNumber);
    showTick();
  });
  tick.addEventListener("keyup", ({ key }) => {
    if (key === "Escape") showTick();
    if (key === "Escape" || key === "Enter") tick.blur();
  });
  const time = h("span.time");
  view.watch(["tick"], () => {
    showTick();
    time.textContent = seconds(state.tick, view.tickRate);
  });

  return h(
    "div.transport",
    {},
    iconButton("previousMark", "Previous mark", () => skip(view, marks, -1), ","),
    iconButton("left", "Previous tick", () => view.seek(state.tick - 1), "←"),
    play,
    iconButton("right", "Next tick", () => view.seek(state.tick + 1), "→"),
    iconButton("nextMark", "Next mark", () => skip(view, marks, 1), "."),
    chooser(view, "speed", "Speed", speeds, (speed) => `${speed}×`),
    h("label.position", {}, h("span.quiet", {}, "Tick"), tick, h("span.quiet", {}, `of ${view.lastTick}`), time),
    toggle(view, "plots", "Show the plots (P)", icon("plots"), "Plots"),
    linkButton(replay, view),
  );
}
