import { fill, h } from "../ui/dom";
import { coordinates } from "../ui/format";
import type { View } from "./view";

/** The point that was last clicked, as a scenario would write it. */
export function clickedPoint(view: View): HTMLElement {
  const element = h("div.point", { role: "status" });
  view.watch(["clicked"], () => {
    const { clicked } = view.state;
    fill(element, clicked && [h("code", {}, `[${coordinates(clicked.point)}]`), h("span", {}, `on ${clicked.name}`)]);
  });
  return element;
}
