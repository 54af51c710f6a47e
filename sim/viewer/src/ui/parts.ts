// Small pieces that the table and the replay share.
import type { MetricChange } from "../data/metrics";
import type { Entry } from "../data/report";
import { h } from "./dom";
import { length, words } from "./format";
import { icon, iconButton } from "./icons";
import { toggleTheme } from "./theme";

export function header(title: (Node | false)[], tools: (Node | false)[] = []): HTMLElement {
  return h(
    "header.top",
    {},
    h("span.brand", {}, icon("logo"), "carrysim"),
    h("div.title", {}, title),
    h("div.tools", {}, tools, iconButton("theme", "Switch between light and dark", toggleTheme)),
  );
}

/** Says, below a page's header, that a link names something that the report does not have. */
export function noteMissing(page: HTMLElement, what: string): void {
  const banner = page.querySelector(".banner") ?? h("div.banner", { role: "alert" });
  banner.append(h("p", {}, `This report has no ${what}.`));
  page.classList.add("noted");
  page.querySelector("header")?.after(banner);
}

export function statusBadge({ status }: Entry): HTMLElement {
  return h(`span.badge.${status}`, {}, icon(status), words(status));
}

/** "0.7 mm → 19 mm", or one value if the golden has the same. */
export function metricValue(metric: MetricChange | undefined): HTMLElement {
  if (!metric) return h("span.quiet", {}, length(null));
  const { before, value, regressed, body } = metric;
  if (before === undefined) return h("span.metric", { title: body }, length(value));
  return h(
    "span.metric",
    { title: regressed ? `${body}: regressed` : body },
    h("span.quiet", {}, `${length(before)} → `),
    h(regressed ? "strong.bad" : "strong", {}, length(value)),
  );
}
