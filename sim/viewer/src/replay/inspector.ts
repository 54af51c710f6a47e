import { MathUtils } from "three";

import { metricOf } from "../data/metrics";
import { conditionOf, magnitude } from "../data/motion";
import type { Replay } from "../data/replay";
import { metricNames, type State } from "../data/trace";
import { fill, h } from "../ui/dom";
import { brief, coordinates, length, words } from "../ui/format";
import { metricValue } from "../ui/parts";
import { chooser } from "./controls";
import type { View } from "./view";

type Fact = [label: string, value: string | Node];

function effort({ force, command, blocked, leash }: State): string {
  return [
    force && `pulls with ${brief(magnitude(force))} N`,
    command && `commands ${brief(magnitude(command))} m/s`,
    !force && !command && "places it",
    blocked && "blocked",
    leash && leash !== "slack" && `${leash} leash`,
  ]
    .filter(Boolean)
    .join(", ");
}

function factsAt(replay: Replay, name: string, tick: number): Fact[] {
  const { actual } = replay;
  const state = actual.state(name, tick);
  if (!state) return [["State", "Not in the world"]];
  const isPlayer = actual.players.has(name);
  const footing = state.grounded ? `Standing${state.ground ? ` on ${state.ground}` : ""}` : "In the air";
  const facts: Fact[] = [
    ["State", isPlayer ? footing : words(conditionOf(actual, name, tick))],
    ["Position", `${coordinates(state.p)} m`],
    ["Velocity", `${coordinates(state.v)} m/s`],
  ];
  if (!isPlayer) facts.push(["Spin", `${brief(MathUtils.radToDeg(magnitude(state.w)))}°/s`]);
  if (state.holding) facts.push([`Holds ${state.holding}`, effort(state)]);
  for (const player of state.carriers ?? []) {
    const carrier = actual.state(player, tick);
    if (carrier) facts.push([`Held by ${player}`, effort(carrier)]);
  }
  const gap = replay.golden === actual ? null : replay.gap(name, tick);
  if (gap) facts.push(["Off by", `${length(gap.distance)}, ${brief(gap.angle)}°`]);
  if (!actual.has(tick)) facts.push(["As of", `tick ${actual.around(tick)[0]}, the last one stored`]);
  return facts;
}

const rows = (facts: Fact[]) => facts.flatMap(([label, value]) => [h("dt", {}, label), h("dd", {}, value)]);

/** The subject: its state at the playhead, and its metrics over the whole run. */
export function inspector(replay: Replay, view: View): HTMLElement {
  const { state } = view;
  const now = h("dl.facts", { "data-readout": "state" });
  view.watch(["subject", "tick"], () => fill(now, rows(factsAt(replay, state.subject, state.tick))));
  const metrics = h("dl.facts");
  view.watch(["subject"], () => {
    fill(
      metrics,
      rows(metricNames.map((name) => [words(name), metricValue(metricOf(replay.entry, state.subject, name))])),
    );
  });
  const subject = chooser(view, "subject", "Subject", replay.subjects(), (name) => name);
  return h("section", {}, h("h2", {}, "Subject", subject), now, h("h3", {}, "Worst of the run"), metrics);
}
