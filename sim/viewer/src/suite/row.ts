import { headlineMetric } from "../data/metrics";
import { type Entry, isBad } from "../data/report";
import { metricNames } from "../data/trace";
import { h } from "../ui/dom";
import { typeset, words } from "../ui/format";
import { metricValue, statusBadge } from "../ui/parts";
import { linkTo } from "../ui/route";

const mostSettings = 2;

/** The first thing that went wrong, and then what changed in the scenario. */
function cause({ complaints, remarks }: Entry): (HTMLElement | false)[] {
  const [first, ...others] = complaints;
  if (!first) return [];
  // Where the runs part says more than that they do.
  const parting = first.label.startsWith("golden") ? remarks.find(({ label }) => label === "first") : undefined;
  const changes = remarks.filter(({ label }) => label === "build" || label === "setting");
  const counts = new Map<string, number>();
  for (const { label } of others) counts.set(label, (counts.get(label) ?? 0) + 1);
  const rest = [...counts].map(([label, count]) =>
    count > 1 || label === first.label ? `${count} × ${label}` : label,
  );
  return [
    h("p", {}, h("strong", {}, words(first.label)), " ", typeset((parting ?? first).text)),
    others.length > 0 && h("p.quiet", {}, `Also: ${rest.join(", ")}`),
    ...changes.slice(0, mostSettings).map(({ label, text }) => h("p.quiet", {}, `${words(label)}: ${typeset(text)}`)),
    changes.length > mostSettings && h("p.quiet", {}, "and more settings"),
  ];
}

export function suiteRow(entry: Entry): HTMLTableRowElement {
  const href = linkTo({ scenario: entry.scenario });
  const open = () => {
    if (!getSelection()?.toString()) location.hash = href;
  };
  return h(
    `tr.${entry.status}`,
    { click: open },
    h("td", {}, statusBadge(entry)),
    h(
      "td.name",
      { title: entry.description },
      h("a", { href, click: (event) => event.stopPropagation() }, entry.scenario),
    ),
    h(
      "td.cause",
      {},
      isBad(entry) ? cause(entry) : h("p.quiet", {}, entry.description, entry.note && h("em", {}, ` (${entry.note})`)),
    ),
    metricNames.map((name) => h("td.number", {}, metricValue(headlineMetric(entry, name)))),
  );
}
