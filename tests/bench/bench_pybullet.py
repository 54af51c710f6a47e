"""The other baseline: the same scenes as a PyBullet script, written to be fast.

Usage: bench_pybullet.py TRACE...

Each scene comes from a carrysim trace, before the clock starts. Prints the CPU seconds of a run, without and
with a golden test in JSON, and how close the run is to carrysim's.
"""

import json
import math
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pybullet as bullet  # type: ignore[import]

Json = Any


class Scene:
    """Boxes, and at most one hand that grabs one of them and walks."""

    def __init__(self, trace: Json) -> None:
        self.settings = trace["settings"]
        self.shapes = {name: shape for name, shape in trace["shapes"].items() if shape["type"] != "player"}
        self.start = trace["frames"][0]["state"]
        self.frames = trace["frames"]
        self.ticks: int = trace["frames"][-1]["tick"]
        self.dt: float = 1 / trace["tick_rate"]

    def body(self, name: str) -> Json:
        pile = self.shapes[name].get("pile")
        return self.settings["piles"][pile] if pile else self.settings["bodies"][name]

    def damping(self, rate: float) -> float:
        """Bullet's damping for carrysim's rate. Leaving it to the engine saves a call for each body and tick."""
        return 1 - math.pow(1 - rate * self.dt, 1 / self.dt)

    def build(self) -> dict[str, int]:
        """Returns the dynamic bodies."""
        bullet.resetSimulation()
        bullet.setGravity(*self.settings["world"]["gravity"])
        # Bullet's own defaults, which PyBullet changes to suit robots.
        bullet.setPhysicsEngineParameter(
            fixedTimeStep=self.dt, numSolverIterations=self.settings["world"].get("solver_iterations", 10),
            solverResidualThreshold=0, contactERP=0.2, contactSlop=0, warmStartingFactor=0.85, enableConeFriction=0,
            useSplitImpulse=1, splitImpulsePenetrationThreshold=-0.04, deterministicOverlappingPairs=0)
        dynamic = {}
        for name, shape in self.shapes.items():
            body = self.body(name)
            mass = body["mass"] if shape["type"] == "dynamic" else 0
            box = bullet.createCollisionShape(bullet.GEOM_BOX, halfExtents=[size / 2 for size in shape["box"]])
            # Maximal coordinates give a plain rigid body, which steps faster than the default multibody.
            made = bullet.createMultiBody(mass, box, basePosition=self.start[name]["p"],
                                          baseOrientation=self.start[name]["q"], useMaximalCoordinates=True)
            bullet.changeDynamics(
                made, -1, lateralFriction=body["friction"], angularDamping=self.damping(body["angular_damping"]),
                linearDamping=self.damping(body["carryable"]["carry_damping"]) if body["carryable"] else 0)
            if mass:
                dynamic[name] = made
        return dynamic

    def hand(self, name: str, bodies: dict[str, int]) -> Callable[[int], Json]:
        """Returns what pulls the held body on each tick."""
        player = self.settings["players"][name]
        grab, walk = player["script"]
        held = bodies[grab["grab"]]
        x0, y0, z0 = self.start[name]["hold_point"]
        dx, dz = (speed * self.dt for speed in walk["walk"])
        k, c = player["carry"]["spring_constant"], player["carry"]["damping_constant"]
        strongest = player["carry"]["max_strength"] * 9.8

        def pull(tick: int) -> Json:
            hand = (x0 + dx * tick, y0, z0 + dz * tick)
            at = bullet.getBasePositionAndOrientation(held)[0]
            v = bullet.getBaseVelocity(held)[0]
            force = (k * (hand[0] - at[0]) - c * v[0], k * (hand[1] - at[1]) - c * v[1],
                     k * (hand[2] - at[2]) - c * v[2])
            if (size := math.hypot(*force)) > strongest:
                force = (force[0] * strongest / size, force[1] * strongest / size, force[2] * strongest / size)
            bullet.applyExternalForce(held, -1, force, at, bullet.WORLD_FRAME)
            return {"hold_point": hand, "force": force}

        return pull

    def run(self, frames: list[Json] | None = None) -> None:
        """Records every tick in `frames`, if there is such a list."""
        bodies = self.build()
        hands = {name: self.hand(name, bodies) for name in self.settings["players"]}
        for tick in range(1, self.ticks + 1):
            state = {name: pull(tick) for name, pull in hands.items()}
            bullet.stepSimulation()
            if frames is None:
                continue
            for name, body in bodies.items():
                p, q = bullet.getBasePositionAndOrientation(body)
                v, w = bullet.getBaseVelocity(body)
                state[name] = {"p": p, "q": q, "v": v, "w": w}
            frames.append({"tick": tick, "state": state})

    def trace(self) -> str:
        frames: list[Json] = []
        self.run(frames)
        return json.dumps(frames)


def best_time(work: Callable[[], object]) -> float:
    """Of as many runs as fit in half a second."""
    times: list[float] = []
    while sum(times) < 0.5:
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    return min(times)


def measure(scene: Scene, golden: Path) -> dict[str, float]:
    def check() -> None:
        if json.loads(scene.trace()) != json.loads(golden.read_text()):
            sys.exit("PyBullet did not repeat its own run")

    def check_bytes() -> None:
        if scene.trace() != golden.read_text():
            sys.exit("PyBullet did not repeat its own run")

    golden.write_text(scene.trace())
    times = {"plain": best_time(scene.run), "json": best_time(check), "bytes": best_time(check_bytes)}
    return times | compare(json.loads(golden.read_text()), scene)


def compare(frames: list[Json], scene: Scene) -> dict[str, float]:
    """The farthest that a body ever is from carrysim's, and the ratio of their mean heights in the end."""
    theirs = dict(scene.start)
    farthest = 0.0
    for frame, their_frame in zip(frames, scene.frames[1:], strict=True):
        theirs |= their_frame["state"]
        pairs = [(state["p"], theirs[name]["p"]) for name, state in frame["state"].items() if "p" in state]
        farthest = max(farthest, *(math.dist(*pair) for pair in pairs))
    return {"farthest": farthest, "height_ratio": sum(p[1] for p, _ in pairs) / sum(p[1] for _, p in pairs)}


def main() -> None:
    bullet.connect(bullet.DIRECT)
    with tempfile.TemporaryDirectory() as folder:
        print(json.dumps({trace.stem: measure(Scene(json.loads(trace.read_text())), Path(folder, trace.name))
                          for trace in map(Path, sys.argv[1:])}))


if __name__ == "__main__":
    main()
