// What the program embeds in the page: see report/html.cpp.
import type { MetricName, MetricTable } from "./trace";

export interface Difference {
  tick: number;
  body: string;
}

/** As in `--json`. */
export interface Diff {
  verdict: "identical" | "within_tolerance" | "changed" | "regressed";
  first?: Difference | null;
  worst?: Difference | null;
  event?: Record<"golden" | "actual", { tick: number; type: string; body?: string; player?: string } | null> | null;
  metrics?: { body: string; metric: MetricName; golden: number | null; regressed: boolean }[];
}

export interface Remark {
  label: string;
  text: string;
}

/** One scenario of the report. */
export interface Entry {
  scenario: string;
  status: "passed" | "failed" | "error" | "skipped";
  description?: string;
  tags: string[];
  note?: string;
  /** Why it does not pass. `in_trace` is false for what the trace's own failures and the diff leave unsaid. */
  complaints: (Remark & { in_trace: boolean })[];
  warnings: string[];
  metrics: MetricTable;
  diff: Diff | null;
  /** The diff in words. */
  remarks: Remark[];
  /** What to call the second run, if it is not the golden. */
  ghost_name?: string;
  /** The ids of the elements that hold the replay. A golden that is the run itself has the run's id. */
  replay?: {
    actual: string;
    actual_readings?: string;
    golden?: string;
    golden_readings?: string;
    /** Those that come from files, by their hash. */
    shapes?: Record<string, string>;
  };
  /** The command that makes a replay, if there was no room for one. */
  command?: string;
}

export interface Report {
  /** The tally of a suite. Without it, the page is about one scenario. */
  tally?: string;
  entries: Entry[];
}

function embeddedText(id: string): string {
  const text = document.getElementById(id)?.textContent;
  if (!text) throw new Error("The file is incomplete.");
  return text;
}

export function readReport(): Report {
  return JSON.parse(embeddedText("report")) as Report;
}

/** Unpacks JSON that was gzipped and then written in base64. */
export async function readPacked<T>(id: string): Promise<T> {
  const binary = atob(embeddedText(id));
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return (await new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).json()) as T;
}

export const isBad = (entry: Entry) => entry.status === "failed" || entry.status === "error";

/** Failures first, and otherwise in name order. */
export function ranked(entries: Entry[]): Entry[] {
  const rank = { error: 0, failed: 1, passed: 2, skipped: 3 };
  return [...entries].sort((a, b) => rank[a.status] - rank[b.status]);
}
