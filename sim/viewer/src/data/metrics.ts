import type { Entry } from "./report";
import type { MetricName } from "./trace";

export interface MetricChange {
  body: string;
  value: number;
  /** Only if the golden's is different. */
  before?: number;
  regressed: boolean;
}

export function metricOf(entry: Entry, body: string, metric: MetricName): MetricChange | undefined {
  const value = entry.metrics[body]?.[metric];
  if (typeof value !== "number") return undefined;
  const change = entry.diff?.metrics?.find((row) => row.body === body && row.metric === metric);
  return { body, value, before: change?.golden ?? undefined, regressed: change?.regressed ?? false };
}

/** The body that best stands for a scenario: the weightiest change, or else the largest value. */
export function headlineMetric(entry: Entry, metric: MetricName): MetricChange | undefined {
  const changed = entry.diff?.metrics?.find((row) => row.metric === metric);
  if (changed) return metricOf(entry, changed.body, metric);
  const all = Object.keys(entry.metrics).flatMap((body) => metricOf(entry, body, metric) ?? []);
  return all.sort((a, b) => b.value - a.value)[0];
}
