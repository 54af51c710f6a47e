import { allMarks } from "../data/marks";
import { Replay } from "../data/replay";
import { type Entry, ranked, type Report } from "../data/report";
import { h } from "../ui/dom";
import { iconButton } from "../ui/icons";
import { header, noteMissing, statusBadge } from "../ui/parts";
import { linkTo, type Route } from "../ui/route";
import { keepAddress, viewOf } from "./address";
import { eventList } from "./events";
import { findings } from "./findings";
import { inspector } from "./inspector";
import { bindKeys } from "./keys";
import { tracks } from "./tracks";
import { transport } from "./transport";
import { viewport } from "./viewport";

function entryHeader(report: Report, entry: Entry, tools: Node[] = []): HTMLElement {
  const title = [h("h1", {}, entry.scenario), statusBadge(entry)];
  if (!report.tally) return header(title, tools);
  const entries = ranked(report.entries);
  const index = entries.indexOf(entry);
  const neighbor = (step: 1 | -1) => {
    const scenario = entries[index + step]?.scenario;
    const go = () => (location.hash = linkTo({ scenario }));
    const button = step < 0 ? iconButton("up", "Previous scenario", go) : iconButton("down", "Next scenario", go);
    button.disabled = scenario === undefined;
    return button;
  };
  return header(
    [h("a", { href: "#" }, "All scenarios"), h("span.quiet", {}, "/"), ...title],
    [h("span.quiet", {}, `${index + 1} of ${entries.length}`), neighbor(-1), neighbor(1), ...tools],
  );
}

function pageWithoutReplay(report: Report, entry: Entry): HTMLElement {
  const hint =
    entry.command !== undefined &&
    h(
      "section",
      {},
      h("p", {}, "This replay was left out to keep the report small. To make it:"),
      h("pre", {}, entry.command),
    );
  return h(
    "div.page",
    {},
    entryHeader(report, entry),
    h("main.plain", {}, h("div.sidebar", {}, findings(entry), hint)),
  );
}

export async function replayPage(
  report: Report,
  entry: Entry,
  route: Route,
  signal: AbortSignal,
): Promise<HTMLElement> {
  if (!entry.replay) return pageWithoutReplay(report, entry);
  const replay = await Replay.load(entry, entry.replay);
  signal.throwIfAborted();

  const view = viewOf(replay, route, signal);
  const marks = allMarks(replay);
  const { element, frameAll } = viewport(replay, view);
  const help = bindKeys(replay, view, marks, frameAll);
  keepAddress(replay, view);

  const page = h(
    "div.page",
    {},
    entryHeader(report, entry, [iconButton("keys", "Keyboard shortcuts", () => help.showModal(), "?")]),
    h(
      "main.replay",
      {},
      element,
      h("div.deck", {}, transport(replay, view, marks), tracks(replay, view, marks)),
      h("aside.sidebar", {}, findings(entry, { replay, view }), inspector(replay, view), eventList(replay, view)),
    ),
    help,
  );
  if (route.body && route.body !== view.state.subject) noteMissing(page, `moving body “${route.body}”`);
  return page;
}
