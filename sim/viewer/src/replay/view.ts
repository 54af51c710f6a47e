export const cameras = ["orbit", "follow", "first-person"] as const;
export type CameraMode = (typeof cameras)[number];

export const speeds = [0.05, 0.1, 0.25, 0.5, 1, 2];

/** The switches that a link keeps. Sound is not among them, since it must not start by itself. */
export const layers = ["ghost", "trails", "forces", "looks", "plots"] as const;

/** All that the user can change about a replay. */
export interface ViewState {
  tick: number;
  /** The part of a tick that has been played since. A seek leaves none. */
  share: number;
  subject: string;
  camera: CameraMode;
  /** Where the outside camera is and what it looks at, as in a link. */
  viewpoint?: string;
  /** The surface under the last click, and the point on it. */
  clicked?: { name: string; point: number[] };
  /** Counts jumps to marks. After each, the subject must be on screen. */
  jumps: number;
  playing: boolean;
  speed: number;
  /** The ticks that the timeline spans. */
  from: number;
  to: number;
  ghost: boolean;
  trails: boolean;
  forces: boolean;
  looks: boolean;
  sound: boolean;
  plots: boolean;
}

/** Holds the view's state and runs its clock. Listeners hear of changes at most once per screen frame. */
export class View {
  readonly state: Readonly<ViewState>;
  private readonly listeners: { keys: (keyof ViewState)[]; callback: () => void }[] = [];
  private readonly changed = new Set<string>();
  private request = 0;
  /** While playing: the time of the last screen frame, in ms, and the part of a tick that it left over. */
  private clock?: { time: number; rest: number };

  constructor(
    start: Pick<ViewState, "tick" | "subject" | "camera"> & Partial<ViewState>,
    readonly lastTick: number,
    readonly tickRate: number,
    readonly signal: AbortSignal,
  ) {
    const switches = {
      playing: false,
      ghost: true,
      trails: true,
      forces: true,
      looks: true,
      sound: false,
      plots: true,
    };
    const place = { tick: this.clamped(start.tick), share: 0, jumps: 0, from: 0, to: lastTick };
    this.state = { ...switches, speed: 1, ...start, ...place };
  }

  /** Calls back now, and after any of `keys` has changed. */
  watch(keys: (keyof ViewState)[], callback: () => void): void {
    this.listeners.push({ keys, callback });
    callback();
  }

  set(changes: Partial<ViewState>): void {
    for (const [key, value] of Object.entries(changes))
      if (this.state[key as keyof ViewState] !== value) this.changed.add(key);
    Object.assign(this.state, changes);
    this.request ||= requestAnimationFrame((time) => this.frame(time));
  }

  /** Pauses at a tick. */
  seek(tick: number): void {
    this.set({ playing: false });
    this.moveTo(tick);
  }

  /** Pauses at a tick, and brings the subject on screen. */
  jump(tick: number): void {
    this.seek(tick);
    this.set({ jumps: this.state.jumps + 1 });
  }

  togglePlay(): void {
    if (!this.state.playing && this.state.tick === this.lastTick) this.moveTo(0);
    this.set({ playing: !this.state.playing });
  }

  /** Spans the timeline over `span` ticks from `from`, as far as the run allows. */
  zoom(from: number, span: number): void {
    const width = Math.min(this.lastTick, Math.max(10, span));
    const start = Math.min(Math.max(0, from), this.lastTick - width);
    this.set({ from: start, to: start + width });
  }

  private clamped(tick: number): number {
    return Math.min(Math.max(0, Math.round(tick)), this.lastTick);
  }

  private moveTo(tick: number, share = 0): void {
    this.set({ tick: this.clamped(tick), share });
    const { from, to } = this.state;
    if (tick < from || tick > to) this.zoom(tick - (to - from) / 2, to - from);
  }

  private advance(time: number): void {
    // A tab that was hidden resumes where it was.
    const elapsed = Math.min(0.25, (time - (this.clock?.time ?? time)) / 1000);
    const ticks = (this.clock?.rest ?? 0) + elapsed * this.tickRate * this.state.speed;
    this.clock = { time, rest: ticks % 1 };
    this.moveTo(this.state.tick + Math.floor(ticks), ticks % 1);
    if (this.state.tick === this.lastTick) this.set({ playing: false });
  }

  private frame(time: number): void {
    if (this.signal.aborted) return;
    if (this.state.playing) this.advance(time);
    else this.clock = undefined;
    const due = this.listeners.filter(({ keys }) => keys.some((key) => this.changed.has(key)));
    this.changed.clear();
    this.request = 0;
    for (const { callback } of due) callback();
    if (this.state.playing) this.set({});
  }
}
