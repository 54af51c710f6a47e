import { headlineMetric } from "../data/metrics";
import { type Entry, isBad, type Remark } from "../data/report";
import { metricNames } from "../data/trace";
import { h } from "../ui/dom";
import { typeset, words } from "../ui/format";
import { metricValue, statusBadge } from "../ui/parts";
import { linkTo } from "../ui/route";

const mostLines = 2;

/** The first failures, then what changed in the scenario and where the runs part. */
function cause(entry: Entry): HTMLElement[] {
  const line = ({ label, text }: Remark) => h("p", {}, h("strong", {}, words(label)), " ", typeset(text));
  const hidden = entry.complaints.length - mostLines;
  const remarks = (label: string) => entry.remarks.filter((remark) => remark.label === label).slice(0, mostLines);
  return [
    ...entry.complaints.slice(0, mostLines).map(line),
    ...(hidden > 0 ? [h("p.quiet", {}, `and ${hidden} more`)] : []),
    ...["build", "setting", "first"]
      .flatMap(remarks)
      .map(({ label, text }) => h("p.quiet", {}, `${words(label)}: ${typeset(text)}`)),
  ];
}

export function suiteRow(entry: Entry): HTMLElement {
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
