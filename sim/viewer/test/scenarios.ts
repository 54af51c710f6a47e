// Scenarios as objects. JSON is YAML, so they are written out as they are.
import type { Workspace } from "./program";

const floor = { type: "static", box: [20, 1, 20], position: [0, -0.5, 0] };

/** Ann walks a crate up to a wall. Only `teleport` takes it through. */
export const wall = {
  description: "A crate meets a wall.",
  duration: 3,
  bodies: {
    floor,
    wall: { type: "static", box: [6, 3, 0.1], position: [0, 1.5, -3] },
    ball: { sphere: 0.2, position: [-2, 0.2, 0] },
    crate: {
      box: [0.5, 0.5, 0.5],
      mass: 10,
      position: [0, 0.25, -1.5],
      carryable: { has_glow: true, hum_volume_db: -10 },
    },
  },
  players: {
    ann: {
      script: [
        { at: 0.2, grab: "crate" },
        { at: 0.8, walk_to: [0, -2.3] },
      ],
    },
  },
};

export const throughWall = ["--set", "players.ann.carry.model=teleport"];

/** Too light for the published damper, so it shakes. */
export const shaky = {
  ...wall,
  bodies: { floor, crate: { ...wall.bodies.crate, mass: 0.3 } },
  players: { ann: { ...wall.players.ann, carry: { damping_constant: 50 } } },
};

const tetrahedron = [
  [0, 0, 0],
  [0.6, 0, 0],
  [0, 0.6, 0],
  [0, 0, 0.6],
];

export const everyShape = {
  duration: 1,
  limits: { jitter: "off", penetration: "off" },
  bodies: {
    floor,
    ramp: {
      type: "static",
      mesh: {
        vertices: [
          [-3, 0, -3],
          [-1, 0, -3],
          [-2, 1, -5],
        ],
        triangles: [[0, 1, 2]],
      },
    },
    deck: { type: "kinematic", box: [2, 0.2, 2], position: [-4, 0.1, 0], velocity: [0, 0, 1] },
    ball: { sphere: 0.3, position: [-2, 1, -1] },
    pill: { capsule: { radius: 0.2, height: 0.9 }, position: [-1, 1, -1], rotation: [0, 0, 70] },
    drum: { cylinder: { radius: 0.3, height: 0.8 }, position: [0, 1, -1] },
    rock: { hull: tetrahedron, position: [1, 1, -1] },
    tool: {
      compound: [
        { box: [0.8, 0.1, 0.1] },
        { sphere: 0.15, position: [0.4, 0, 0] },
        { hull: tetrahedron, rotation: [0, 90, 0] },
      ],
      position: [0, 1, -3],
    },
  },
  piles: { doll: { count: 1, pieces: "ragdoll", size: [1.6, 1.6], position: [-2, 0, 2] } },
  players: { hand: { bodiless: true, position: [0, 0, 1] } },
  timeline: [{ at: 0.5, remove: "ball" }],
};

export const bigPile = {
  duration: 10,
  limits: { jitter: "off", penetration: "off", tunneling: "off", floating: "off" },
  bodies: { floor },
  piles: { rubble: { count: 300, radius: 3 } },
};

export function writeScenarios(workspace: Workspace, scenarios: Record<string, object>): void {
  for (const [name, scenario] of Object.entries(scenarios))
    workspace.write(`scenarios/${name}.yaml`, JSON.stringify(scenario));
}

/** What `--json` says of one scenario. */
export interface Result {
  failures: { check: string; tick: number; value: number }[];
  metrics: Record<string, { peak_penetration: number }>;
}
