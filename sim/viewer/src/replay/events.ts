import { eventMarks } from "../data/marks";
import type { Replay } from "../data/replay";
import { h } from "../ui/dom";
import { goToMark } from "./actions";
import type { View } from "./view";

const pageSize = 100;

/** The run's events. Those still ahead of the playhead are dimmed. */
export function eventList(replay: Replay, view: View): HTMLElement | undefined {
  const marks = eventMarks(replay);
  if (marks.length === 0) return undefined;
  const list = h("div.events");
  const dim = () => {
    [...list.children].forEach((row, i) => row.classList.toggle("quiet", (marks[i]?.tick ?? 0) > view.state.tick));
  };
  const showMore = () => {
    for (const mark of marks.slice(list.children.length, list.children.length + pageSize)) {
      list.append(
        h(
          "button.row",
          { click: () => goToMark(replay, view, mark) },
          h("span", {}, mark.text),
          h("span.at", {}, `tick ${mark.tick}`),
        ),
      );
    }
    more.hidden = list.children.length === marks.length;
    dim();
  };
  const more = h("button", { click: showMore }, "Show more");
  showMore();
  view.watch(["tick"], dim);
  return h("section", {}, h("h2", {}, "Events", h("span.quiet", {}, String(marks.length))), list, more);
}
