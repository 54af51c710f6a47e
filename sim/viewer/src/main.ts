import { readReport } from "./data/report";
import { replayPage } from "./replay/page";
import { suitePage } from "./suite/page";
import { h } from "./ui/dom";
import { header, noteMissing } from "./ui/parts";
import { currentRoute } from "./ui/route";
import { followSystemTheme } from "./ui/theme";

const root = document.body.appendChild(h("div.app"));
let visit = new AbortController();

/** Shows the page that the address names. The last one's listeners and GPU memory go with its signal. */
async function navigate(): Promise<void> {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  root.ariaBusy = "true";
  let page: HTMLElement;
  try {
    const report = readReport();
    const route = currentRoute();
    const entry = report.tally ? report.entries.find(({ scenario }) => scenario === route.scenario) : report.entries[0];
    document.title = `${entry?.scenario ?? report.tally ?? ""} · carrysim`;
    page = entry ? await replayPage(report, entry, route, signal) : suitePage(report);
    if (route.scenario !== undefined && route.scenario !== entry?.scenario)
      noteMissing(page, `scenario “${route.scenario}”`);
  } catch (error) {
    page = h(
      "div.page",
      {},
      header([]),
      h("p.notice", { role: "alert" }, `This report cannot be shown. ${String(error)}`),
    );
  }
  if (signal.aborted) return;
  root.replaceChildren(page);
  root.ariaBusy = "false";
}

followSystemTheme();
addEventListener("hashchange", () => void navigate());
void navigate();
