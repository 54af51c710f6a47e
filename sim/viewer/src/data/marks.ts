import { words } from "../ui/format";
import type { Replay } from "./replay";
import type { TraceEvent } from "./trace";

/** A moment worth going to. */
export interface Mark {
  kind: "failure" | "expected" | "difference" | "event";
  tick: number;
  text: string;
  body?: string;
}

function describe({ type, body, player, other, reason }: TraceEvent): string {
  const both = type === "landed" ? `${player}, on ${body}` : `${body}, by ${player}`;
  const who = body && player ? both : (body ?? player ?? "");
  const whom = other ? `, ${type === "stalled" ? "by" : type === "touched" ? "with" : "from"} ${other}` : "";
  return `${words(type)}: ${who}${whom}${reason ? ` (${reason.replaceAll("_", " ")})` : ""}`;
}

/** Whom an event is about. The body of a landing is only the ground. */
const actorOf = ({ type, body, player }: Pick<TraceEvent, "type" | "body" | "player">) =>
  type === "landed" ? player : (body ?? player);

/**
 * The tick at which an event can be seen. Most happen in the step that starts at their tick, and show after it.
 * Those that can also follow a step are looked up.
 */
function tickShowing({ actual }: Replay, { type, tick, body, player, reason }: TraceEvent): number {
  const [load, carrier] = [actual.state(body, tick), actual.state(player, tick)];
  const showsAlready: Record<string, boolean | undefined> = {
    frozen: load?.frozen,
    unfrozen: load && !load.frozen,
    released: carrier && carrier.holding !== body,
    dropped: load && !load.carriers?.length,
    blocked: carrier?.blocked,
    unblocked: carrier && !carrier.blocked,
    step_failed: true,
    touched: true,
    parted: true,
    detached: reason === "overload",
  };
  return showsAlready[type] ? tick : Math.min(tick + 1, actual.lastTick);
}

/** Where the diff's remark with this label points, if anywhere. */
export function markOfRemark(replay: Replay, label: string): Mark | undefined {
  const { diff } = replay.entry;
  if (label === "first" && diff?.first)
    return { ...diff.first, kind: "difference", text: `First difference: ${diff.first.body}` };
  if (label === "worst" && diff?.worst)
    return { ...diff.worst, kind: "difference", text: `Worst difference: ${diff.worst.body}` };
  const event = label === "event" ? (diff?.event?.actual ?? diff?.event?.golden) : undefined;
  return event
    ? { kind: "difference", tick: event.tick, body: actorOf(event), text: "First event that differs" }
    : undefined;
}

export function failureMarks(replay: Replay): Mark[] {
  return replay.actual.trace.failures.map(({ check, tick, body, expected, message }) => ({
    kind: expected ? "expected" : "failure",
    tick,
    body,
    text: `${words(check)}: ${message}`,
  }));
}

export function eventMarks(replay: Replay): Mark[] {
  return replay.actual.trace.events.map((event) => ({
    kind: "event",
    tick: tickShowing(replay, event),
    body: actorOf(event),
    text: describe(event),
  }));
}

export function allMarks(replay: Replay): Mark[] {
  const differences = ["first", "worst", "event"].flatMap((label) => markOfRemark(replay, label) ?? []);
  return [...failureMarks(replay), ...differences, ...eventMarks(replay)];
}

/** Where a replay opens: at its first failed check, or else its first difference, on the body at fault. */
export function opening(replay: Replay): { tick: number; subject: string } {
  const marks = allMarks(replay);
  const first = (kind: Mark["kind"]) => marks.find((mark) => mark.kind === kind);
  const bad = first("failure") ?? first("difference") ?? first("expected");
  const subjects = replay.subjects();
  const carried = replay.actual.trace.events.find((event) => event.type === "picked_up")?.body;
  // A carrier's own state often differs first, but it is the load that will show it.
  const load = bad?.kind === "difference" ? replay.actual.state(bad.body, bad.tick)?.holding : undefined;
  const subject = [load, bad?.body, carried].find((name) => name !== undefined && subjects.includes(name));
  return { tick: bad?.tick ?? 0, subject: subject ?? subjects[0] ?? "" };
}
