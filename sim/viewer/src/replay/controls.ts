// Controls that stay in step with the view.
import { h } from "../ui/dom";
import type { View, ViewState } from "./view";

type Switch = { [Key in keyof ViewState]-?: ViewState[Key] extends boolean ? Key : never }[keyof ViewState];

export function toggle(view: View, key: Switch, title: string, ...content: (Node | string)[]): HTMLButtonElement {
  const button = h("button", { title, click: () => view.set({ [key]: !view.state[key] }) }, content);
  view.watch([key], () => button.setAttribute("aria-pressed", String(view.state[key])));
  return button;
}

export function chooser<Key extends "speed" | "subject">(
  view: View,
  key: Key,
  label: string,
  values: ViewState[Key][],
  describe: (value: ViewState[Key]) => string,
): HTMLSelectElement {
  const select = h(
    "select",
    { "aria-label": label, title: label },
    values.map((value) => h("option", { value }, describe(value))),
  );
  let byMouse = false;
  select.addEventListener("pointerdown", () => (byMouse = true));
  select.addEventListener("blur", () => (byMouse = false));
  select.addEventListener("change", () => {
    view.set({ [key]: values[select.selectedIndex] });
    if (byMouse) select.blur(); // Gives the arrow keys back to the timeline.
  });
  view.watch([key], () => (select.selectedIndex = values.indexOf(view.state[key])));
  return select;
}
