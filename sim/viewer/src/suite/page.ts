import { type Entry, isBad, ranked, type Report } from "../data/report";
import { metricNames } from "../data/trace";
import { fill, h } from "../ui/dom";
import { words } from "../ui/format";
import { header } from "../ui/parts";
import { suiteRow } from "./row";

/** Kept while a replay is open, so that going back returns to the same list. */
let filter = "";
let scrolled = 0;

/** All that a row shows, and the causes for which it has no room. */
function searchText(entry: Entry, row: HTMLTableRowElement): string {
  const causes = [...entry.complaints, ...entry.remarks].map(({ label, text }) => `${label} ${text}`);
  const shown = [...row.cells].map((cell) => cell.textContent);
  return [...shown, entry.description, ...entry.tags, ...causes].join(" ").toLowerCase();
}

const matches = (text: string) => filter.split(/\s+/).every((word) => text.includes(word.toLowerCase()));

export function suitePage(report: Report): HTMLElement {
  const entries = ranked(report.entries);
  const bad = entries.filter(isBad).length;
  const total = `${entries.length} scenario${entries.length === 1 ? "" : "s"}`;

  const rows = h("tbody");
  const all = entries.map((entry) => {
    const row = suiteRow(entry);
    return { row, text: searchText(entry, row) };
  });
  const showRows = () => {
    const shown = all.filter(({ text }) => matches(text)).map(({ row }) => row);
    fill(rows, shown, shown.length === 0 && h("tr", {}, h("td.quiet", { colspan: 6 }, "No scenario matches.")));
  };
  showRows();
  const search = h("input", {
    type: "search",
    value: filter,
    placeholder: "Filter by name, tag or cause",
    "aria-label": "Filter",
    input: () => {
      filter = search.value;
      showRows();
    },
  });

  const summary = h(
    "div.summary",
    {},
    h(
      "div",
      {},
      h("h1", {}, bad > 0 ? `${bad} of ${total} failed` : `${total}, no failures`),
      h("p.quiet", {}, report.tally),
    ),
    search,
  );
  const strip = h(
    "div.strip",
    { "aria-hidden": "true" },
    entries.map(({ status, scenario }) => h(`span.${status}`, { title: scenario })),
  );
  const columns = h(
    "tr",
    {},
    ["Status", "Scenario", "What happened"].map((title) => h("th", {}, title)),
    metricNames.map((name) => h("th.number", {}, words(name))),
  );
  const legend = "Each metric is of the body that changed most, as golden → this run, or else of the worst body.";
  const main: HTMLElement = h(
    "main.suite",
    { scroll: () => (scrolled = main.scrollTop) },
    h("div", {}, summary, strip, h("table", {}, h("thead", {}, columns), rows), h("p.quiet", {}, legend)),
  );
  requestAnimationFrame(() => (main.scrollTop = scrolled));
  return h("div.page", {}, header([h("span", {}, "Suite report")]), main);
}
