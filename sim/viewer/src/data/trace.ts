// The parts of a trace that the page reads. Meters, seconds and degrees; Y is up.

export type Vec = [number, number, number];
export type Quat = [number, number, number, number];

interface Round {
  radius: number;
  height: number;
}

export interface Shape {
  box?: Vec;
  sphere?: number;
  capsule?: Round;
  cylinder?: Round;
  hull?: Vec[];
  mesh?: { vertices: Vec[]; triangles: Vec[] };
  collider?: { hash: string };
  compound?: (Shape & { position?: Vec; rotation?: Vec })[];
}

export interface Described extends Shape {
  type: "static" | "kinematic" | "dynamic" | "player";
  pile?: string;
  /** From its origin. */
  center_of_mass?: Vec;
}

export interface State {
  /** A body's origin, or a player's feet. */
  p: Vec;
  q: Quat;
  v: Vec;
  /** rad/s. */
  w: Vec;
  present?: boolean;
  warped?: boolean;
  asleep?: boolean;
  frozen?: boolean;
  carriers?: string[];
  pitch?: number;
  hold_point?: Vec;
  grounded?: boolean;
  ground?: string;
  holding?: string;
  /** N. */
  force?: Vec;
  /** m/s. */
  command?: Vec;
  blocked?: boolean;
  leash?: "slack" | "soft" | "hard";
  crouched?: boolean;
  /** How far crouching has lowered the head. */
  eye_drop?: number;
}

export interface Carryable {
  has_glow: boolean;
  glow_color: Vec;
  glow_energy: number;
  hum_volume_db: number;
}

export interface PlayerSettings {
  eye_height?: number;
  radius?: number;
  height?: number;
  carry?: { model: string; grip?: Vec };
  leash?: {
    enabled: boolean;
    soft_distance: number;
    hard_distance: number;
    auto_drop: boolean;
    break_distance: number;
  };
  line?: { thickness: number; color: Vec; emission_energy: number };
}

export interface Expectation {
  id?: string;
  inside?: { min: Vec; max: Vec };
  relative_to?: string;
}

export interface Settings {
  description?: string;
  world?: { interpolation?: boolean };
  bodies?: Record<string, { carryable?: Carryable | false }>;
  piles?: Record<string, { carryable?: Carryable | false }>;
  players?: Record<string, PlayerSettings>;
  expect?: Expectation[];
  tolerance?: { position: number; rotation: number };
}

export interface TraceEvent {
  tick: number;
  type: string;
  body?: string;
  player?: string;
  other?: string;
  reason?: string;
}

export interface Failure {
  check: string;
  tick: number;
  body?: string;
  other?: string;
  id?: string;
  expected: boolean;
  message: string;
}

export const metricNames = ["jitter", "penetration", "peak_penetration"] as const;
export type MetricName = (typeof metricNames)[number];
export type MetricTable = Record<string, Partial<Record<MetricName, number | null>>>;

export interface Trace {
  tick_rate: number;
  settings: Settings;
  shapes: Record<string, Described>;
  /** An entity that a frame leaves out is unchanged. */
  frames: { tick: number; state: Record<string, State> }[];
  events: TraceEvent[];
  failures: Failure[];
  metrics: MetricTable;
}

/** The ticks at which a value changes, and what it changes to, in micrometers. Null is "no limit". */
export interface Steps {
  ticks: number[];
  values: (number | null)[];
}

export type Gauge = "jitter" | "jitter_limit" | "penetration" | "penetration_limit";

/** What one drawn frame showed a player: the time in ticks, the camera, and the held body if there is one. */
export type DrawnView = [
  player: string,
  time: number,
  eye: Vec,
  look: State["q"],
  held?: string,
  p?: Vec,
  q?: State["q"],
];

/** What the checks measured at each tick. */
export interface Readings {
  gauges: Record<string, Record<Gauge, Steps>>;
  overlaps: [tick: number, body: string, other: string, point: Vec][];
  views: DrawnView[];
}
