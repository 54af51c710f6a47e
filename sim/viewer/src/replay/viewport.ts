import { type Condition, conditionOf } from "../data/motion";
import type { Replay } from "../data/replay";
import { hummers } from "../stage/hum";
import { Stage } from "../stage/stage";
import { fill, h } from "../ui/dom";
import { words } from "../ui/format";
import { iconButton } from "../ui/icons";
import { toggle } from "./controls";
import { clickedPoint } from "./point";
import { cameras, type View } from "./view";

const conditions: Condition[] = ["held", "blocked", "free", "asleep", "frozen", "kinematic", "player"];

/** Names the colors that are on the stage now. */
function legend(replay: Replay, view: View): HTMLElement {
  const { actual, golden } = replay;
  const element = h("div.legend");
  let shown = "";
  view.watch(["tick", "ghost", "forces"], () => {
    const { tick, ghost, forces } = view.state;
    const present = [...actual.shapes.keys()].filter((name) => actual.state(name, tick));
    const inUse = new Set(present.map((name) => conditionOf(actual, name, tick)));
    const items = conditions
      .filter((condition) => inUse.has(condition))
      .map((condition) => [condition, words(condition)]);
    const carriers = [...actual.players].filter(([name]) => forces && actual.state(name, tick)?.holding);
    if (carriers.length > 0) items.push(["hold", "Hold point"]);
    if (carriers.some(([, { leash }]) => leash?.enabled)) items.push(["leash", "Leash"]);
    if (golden && golden !== actual && ghost) {
      const goldenTick = replay.toGolden(tick);
      const caveat = goldenTick > golden.lastTick ? ", ended" : golden.has(goldenTick) ? "" : ", interpolated";
      items.push(["ghost", replay.ghostName + caveat]);
    }
    if (shown === items.join()) return;
    shown = items.join();
    fill(
      element,
      items.map(([name = "", label]) => h("span", {}, h(`i.swatch.${name}`), label)),
    );
  });
  return element;
}

function toolbar(replay: Replay, view: View, frameAll: () => void): HTMLElement {
  const hasPlayers = replay.actual.players.size > 0;
  const cameraButtons = cameras.map((camera, i) => {
    const label = words(camera.replace("-", " "));
    const button = h("button", { title: `${label} camera (${i + 1})`, click: () => view.set({ camera }) }, label);
    button.disabled = camera === "first-person" && !hasPlayers;
    view.watch(["camera"], () => button.setAttribute("aria-pressed", String(view.state.camera === camera)));
    return button;
  });
  return h(
    "div.toolbar",
    {},
    h(
      "div.group",
      { role: "group", "aria-label": "Camera" },
      cameraButtons,
      iconButton("frame", "Frame everything", frameAll, "F"),
    ),
    h(
      "div.group",
      { role: "group", "aria-label": "Layers" },
      replay.golden &&
        replay.golden !== replay.actual &&
        toggle(view, "ghost", "Where the golden differs (G)", "Ghost"),
      toggle(view, "trails", "The subject's path (T)", "Trails"),
      hasPlayers && toggle(view, "forces", "Hold points, forces, commands and leashes", "Forces"),
      toggle(view, "looks", "Control lines and glows", "Looks"),
      hummers(replay.actual).length > 0 && toggle(view, "sound", "Hear the hum while the replay plays", "Hum"),
    ),
  );
}

/** The 3D scene with its controls, or a notice if the browser cannot draw it. */
export function viewport(replay: Replay, view: View): { element: HTMLElement; frameAll: () => void } {
  const canvas = h("canvas.scene", { role: "img", "aria-label": "3D replay" });
  const context = canvas.getContext("webgl2", { antialias: true, alpha: false });
  if (!context) {
    const notice = h(
      "p.notice",
      {},
      "The 3D replay needs WebGL 2, which this browser does not offer. The timeline and plots still work.",
    );
    return { element: h("div.viewport", {}, notice), frameAll: () => undefined };
  }
  const element = h("div.viewport", {}, canvas);
  const stage = new Stage(replay, view, element, canvas, context);
  const frameAll = () => stage.frameAll();
  element.append(toolbar(replay, view, frameAll), legend(replay, view), clickedPoint(view));
  return { element, frameAll };
}
