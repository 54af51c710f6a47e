import { type Mark, opening } from "../data/marks";
import type { Replay } from "../data/replay";
import { h } from "../ui/dom";
import { changeSpeed, skip } from "./actions";
import { cameras, type View } from "./view";

interface Binding {
  /** Values of `KeyboardEvent.key`, in lower case. */
  keys: string[];
  shown: string;
  help: string;
  /** `index` says which of the keys it was. */
  act: (index: number, shift: boolean) => void;
}

/** Keys that the focused control needs for itself: a list all but ← and →, and a box those of typing. */
function belongsToControl({ target, key }: KeyboardEvent): boolean {
  const steps = key === "ArrowLeft" || key === "ArrowRight";
  if (target instanceof HTMLSelectElement) return !steps;
  if (target instanceof HTMLInputElement) return target.value !== target.defaultValue || /^\d$/.test(key);
  return key === " " && target instanceof HTMLButtonElement;
}

/** Listens for the shortcuts. Returns the dialog that lists them. */
export function bindKeys(replay: Replay, view: View, marks: Mark[], frameAll: () => void): HTMLDialogElement {
  const { state } = view;
  const sign = (index: number) => (index === 0 ? -1 : 1);
  const backToOpening = () => {
    const { tick, subject } = opening(replay);
    view.jump(tick);
    view.set({ subject, camera: "follow" });
  };
  const bindings: Binding[] = [
    { keys: [" "], shown: "Space", help: "Play or pause", act: () => view.togglePlay() },
    {
      keys: ["arrowleft", "arrowright"],
      shown: "← →",
      help: "One tick; ten with Shift",
      act: (index, shift) => view.seek(state.tick + sign(index) * (shift ? 10 : 1)),
    },
    {
      keys: ["home", "end"],
      shown: "Home End",
      help: "First or last tick",
      act: (index) => view.seek(index * view.lastTick),
    },
    { keys: [",", "."], shown: ", .", help: "Previous or next mark", act: (index) => skip(view, marks, sign(index)) },
    { keys: ["b"], shown: "B", help: "Back to the first bad tick", act: backToOpening },
    { keys: ["-", "+", "="], shown: "- +", help: "Slower or faster", act: (index) => changeSpeed(view, sign(index)) },
    {
      keys: ["1", "2", "3"],
      shown: "1 2 3",
      help: "Orbit, follow or first person",
      act: (index) => view.set({ camera: cameras[index] }),
    },
    { keys: ["f"], shown: "F", help: "Frame everything", act: frameAll },
    { keys: ["g"], shown: "G", help: "Ghost", act: () => view.set({ ghost: !state.ghost }) },
    { keys: ["t"], shown: "T", help: "Trails", act: () => view.set({ trails: !state.trails }) },
    { keys: ["p"], shown: "P", help: "Plots", act: () => view.set({ plots: !state.plots }) },
    { keys: ["?"], shown: "?", help: "This list", act: () => dialog.showModal() },
  ];

  const row = (keys: (Node | string)[], help: string) => [h("dt", {}, keys), h("dd", {}, help)];
  const dialog: HTMLDialogElement = h(
    "dialog",
    { "aria-label": "Keyboard shortcuts" },
    h("h2", {}, "Keyboard"),
    h(
      "dl",
      {},
      bindings.flatMap(({ shown, help }) =>
        row(
          shown.split(" ").map((key) => h("kbd", {}, key)),
          help,
        ),
      ),
    ),
    h("h2", {}, "Mouse"),
    h(
      "dl",
      {},
      row(["Scene"], "Drag to turn, right-drag to pan, scroll to zoom, click to select a body and read the point"),
      row(["Timeline"], "Drag to scrub, scroll to zoom, double-click to see it all"),
      row(["Plot title"], "Click to enlarge the plot"),
    ),
    h("button", { click: () => dialog.close() }, "Close"),
  );

  const onKey = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || dialog.open || belongsToControl(event)) return;
    const key = event.key.toLowerCase();
    const binding = bindings.find(({ keys }) => keys.includes(key));
    if (!binding) return;
    event.preventDefault();
    binding.act(binding.keys.indexOf(key), event.shiftKey);
  };
  // A button that was clicked must not keep the focus, or Space would press it again instead of playing.
  const onClick = ({ detail }: MouseEvent) => {
    if (detail > 0 && document.activeElement instanceof HTMLButtonElement && !dialog.open)
      document.activeElement.blur();
  };
  addEventListener("keydown", onKey, { signal: view.signal });
  addEventListener("click", onClick, { signal: view.signal });
  return dialog;
}
