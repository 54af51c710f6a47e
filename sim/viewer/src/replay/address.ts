// The address as a link to what is shown.
import { opening } from "../data/marks";
import type { Replay } from "../data/replay";
import { linkTo, type Route } from "../ui/route";
import { cameras, layers, speeds, View } from "./view";

/** The view that a link asks for. What it leaves out, or gets wrong, is as the replay opens by itself. */
export function viewOf(replay: Replay, route: Route, signal: AbortSignal): View {
  const start = opening(replay);
  const hidden = route.hide?.split(",") ?? [];
  const state = {
    ...Object.fromEntries(layers.map((layer) => [layer, !hidden.includes(layer)])),
    tick: route.tick ?? start.tick,
    subject: replay.subjects().find((name) => name === route.body) ?? start.subject,
    camera: cameras.find((mode) => mode === route.camera) ?? "follow",
    viewpoint: route.view,
    speed: speeds.find((speed) => speed === Number(route.speed)) ?? 1,
  };
  return new View(state, replay.lastTick, replay.tickRate, signal);
}

export function updateAddress(replay: Replay, { state }: View): void {
  const hidden = layers.filter((layer) => !state[layer]);
  const link = linkTo({
    scenario: replay.entry.scenario,
    tick: state.tick,
    body: state.subject,
    camera: state.camera,
    hide: hidden.length > 0 ? hidden.join() : undefined,
    speed: state.speed === 1 ? undefined : String(state.speed),
    view: state.viewpoint,
  });
  history.replaceState(null, "", link);
}

export function keepAddress(replay: Replay, view: View): void {
  // Browsers limit how often the address may change.
  let timer = 0;
  view.watch(["tick", "subject", "camera", "viewpoint", "speed", ...layers], () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => updateAddress(replay, view), 200);
  });
  view.signal.addEventListener("abort", () => clearTimeout(timer));
}
