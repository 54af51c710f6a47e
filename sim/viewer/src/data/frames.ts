import { indexAt, type Run } from "./run";
import type { DrawnView, State } from "./trace";

/** One picture on a player's screen. */
export interface Frame {
  camera: Pick<State, "p" | "q">;
  /** Where the picture has an entity. */
  place(name: string): State | undefined;
}

/** The frames that a run drew, if it had a frame rate. */
export class Frames {
  private readonly screens = new Map<string, { times: number[]; views: DrawnView[] }>();

  constructor(private readonly run: Run) {
    for (const view of run.readings?.views ?? []) {
      const screen = this.screens.get(view[0]) ?? { times: [], views: [] };
      this.screens.set(view[0], screen);
      screen.times.push(view[1]);
      screen.views.push(view);
    }
  }

  /** What is on a player's screen at a time, in ticks. */
  at(player: string | undefined, time: number): Frame | undefined {
    const { run } = this;
    const screen = player === undefined ? undefined : this.screens.get(player);
    const view = screen?.views[indexAt(screen.times, time)];
    if (!view) return undefined;
    const [, drawnAt, eye, look, held, p, q] = view;
    const shown = run.trace.settings.world?.interpolation ? Math.max(0, drawnAt - 1) : Math.floor(drawnAt);
    const place = (name: string) => {
      const state = run.blended(name, shown);
      return state && name === held && p && q ? { ...state, p, q } : state;
    };
    return { camera: { p: eye, q: look }, place };
  }
}
