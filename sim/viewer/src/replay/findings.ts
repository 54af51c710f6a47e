import { failureMarks, type Mark, markOfRemark } from "../data/marks";
import type { Replay } from "../data/replay";
import type { Entry } from "../data/report";
import { h } from "../ui/dom";
import { typeset, words } from "../ui/format";
import { goToMark } from "./actions";
import type { View } from "./view";

interface Live {
  replay: Replay;
  view: View;
}

const mostCards = 3;

function failureCards({ replay, view }: Live): HTMLElement[] {
  const { failures } = replay.actual.trace;
  const cards = failureMarks(replay).map((mark, i) => {
    const { check = "", id, message = "" } = failures[i] ?? {};
    const title = `${words(check)}${id ? ` “${id}”` : ""}${mark.kind === "expected" ? ", as expected" : ""}`;
    return h(
      `button.card.${mark.kind}`,
      { click: () => goToMark(replay, view, mark) },
      h("span.row", {}, h("strong", {}, title), h("span.at", {}, `tick ${mark.tick}`)),
      h("span", {}, typeset(message)),
    );
  });
  cards.sort((a, b) => Number(a.matches(".expected")) - Number(b.matches(".expected")));
  if (cards.length <= mostCards) return cards;
  const rest = cards.splice(mostCards - 1);
  return [...cards, h("details", {}, h("summary", {}, `${rest.length} more failures`), rest)];
}

function comparison({ diff, remarks, ghost_name }: Entry, live?: Live): HTMLElement | undefined {
  if (!diff) return undefined;
  // The tick is what looks like a link, though the whole line is one.
  const linked = (content: string) =>
    content.split(/(\btick \d+)/).map((part, i) => (i === 1 ? h("span", {}, part) : part));
  const text = (mark: Mark | undefined, content: string) =>
    mark && live ? h("button.jump", { click: () => goToMark(live.replay, live.view, mark) }, linked(content)) : content;
  // With a replay, the inspector has the metrics of whichever body is selected.
  const rows = remarks
    .filter(({ label }) => !live || label !== "metric")
    .flatMap((remark, i, all) => [
      h("dt", {}, all[i - 1]?.label !== remark.label && words(remark.label)),
      h("dd", {}, text(live && markOfRemark(live.replay, remark.label), typeset(remark.text))),
    ]);
  const tone = diff.verdict === "changed" || diff.verdict === "regressed" ? "differs" : "passed";
  const title = `Against ${ghost_name ?? "the golden"}`;
  return h(
    "section",
    {},
    h("h2", {}, title, h(`span.badge.${tone}`, {}, words(diff.verdict))),
    rows.length > 0 && h("dl.remarks", {}, rows),
  );
}

/** What the scenario is, what went wrong in it, and how it differs from its golden. */
export function findings(entry: Entry, live?: Live): (HTMLElement | undefined)[] {
  const card = (kind: string, title: string, text: string) =>
    h(`div.card.${kind}`, {}, h("strong", {}, title), h("span", {}, text));
  const description = entry.description ?? live?.replay.actual.trace.settings.description;
  return [
    h(
      "section",
      {},
      description && h("p.description", {}, description),
      entry.status === "skipped" && h("p.quiet", {}, "Skipped, because an earlier scenario failed."),
      entry.complaints
        .filter(({ in_trace }) => !live || !in_trace)
        .map(({ label, text }) => card("failure", words(label), text)),
      live && failureCards(live),
    ),
    comparison(entry, live),
    h(
      "section",
      {},
      entry.warnings.map((text) => card("expected", "Warning", text)),
    ),
  ];
}
