import { conditionOf } from "../data/motion";
import type { Bodies } from "./bodies";
import type { Layer, Setting } from "./layer";

const mostNamedPlayers = 8;

/** Names the subject, with its condition in words so that color is never the only sign, and the players. */
export function nameLayer({ replay: { actual: run }, labels }: Setting, bodies: Bodies): Layer {
  const players = run.players.size <= mostNamedPlayers ? [...run.players.keys()] : [];
  return ({ subject, tick }) => {
    for (const name of new Set([subject, ...players])) {
      const center = bodies.bounds(name)?.center;
      if (!center) continue;
      const condition = conditionOf(run, name, tick);
      const text = condition === "player" || condition === "free" ? name : `${name} · ${condition}`;
      labels.add(center.setY(bodies.top(name) ?? center.y), text, name === subject ? "subject" : "name");
    }
  };
}
