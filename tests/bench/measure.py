"""Runs the benchmarks and prints the tables of docs/explanation/performance.md.

scripts/bench builds them and calls this.

Usage: measure.py BUILD_FOLDER [PYTHON_WITH_PYBULLET]
"""

import json
import math
import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
LIBRARY_DOORWAY = HERE.parent.parent / "scenarios" / "doorway_carry.yaml"
ROUNDS = 3
HUNT_RUNS = 1000
BASELINE_SCENES = ["doorway", "boxes_36", "boxes_360"]
JOLT_SCENES = ["boxes_36_jolt", "boxes_360_jolt"]
LONE_SCENES = ["boxes_36", "boxes_360", "to_and_fro_10s", "to_and_fro_100s", "spread_300", "spread_3000", "waiting_60s",
               "waiting_600s"]
COPIED_SCENES = [("doorway", 10), ("doorway", 100), ("walking", 100), ("errand", 100), ("errand_on_mesh", 100),
                 ("errand_on_uneven_mesh", 100)]
STALE_SUITES = ["doorway_x100", "boxes_36", "spread_300", "spread_3000"]

Figures = dict[str, float]


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def run(*command: str | Path, statuses: tuple[int, ...] = (0,)) -> str:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode not in statuses:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def scene_file(name: str) -> str:
    return f"scenarios/{name}.yaml"


def write_grid(file: Path, quads: int, size: float, bump: float) -> None:
    row = quads + 1
    vertices = [f"v {(x - quads / 2) * size} {-bump * math.sin(x * z) ** 2} {(z - quads / 2) * size}"
                for z in range(row) for x in range(row)]
    corners = [z * row + x + 1 for z in range(quads) for x in range(quads)]
    file.write_text("\n".join([*vertices, *(f"f {i} {i + row} {i + row + 1} {i + 1}" for i in corners), ""]))


class Bench:
    """Works in the current folder."""

    def __init__(self, build: Path) -> None:
        self.carrysim = build / "carrysim"
        self.programs = build / "tests" / "bench"
        self.jolt_scenes = [] if "not installed" in run(self.carrysim, "--version") else JOLT_SCENES

    def make_suite(self, name: str, scene: str, count: int = 1) -> Path:
        """Whole copies, since an include would add the reading of a second file."""
        folder = Path("suites", name)
        (folder / "scenarios").mkdir(parents=True)
        text = Path(scene_file(scene)).read_text()
        for i in range(count):
            (folder / "scenarios" / f"{i}.yaml").write_text(
                text.replace("include: ", "include: ../../../scenarios/").replace("../grid", "../../../grid"))
        run(self.carrysim, "update", folder / "scenarios")
        return folder

    def prepare(self) -> None:
        shutil.copytree(HERE / "scenes", "scenarios")
        write_grid(Path("grid.obj"), 80, 0.25, 0)
        write_grid(Path("grid_uneven.obj"), 80, 0.25, 0.002)
        for scene in self.jolt_scenes:
            Path(scene_file(scene)).write_text(f"include: {scene.removesuffix('_jolt')}.yaml\nworld: {{engine: jolt}}")
        for scene in LONE_SCENES + self.jolt_scenes:
            self.make_suite(scene, scene)
        for scene, count in COPIED_SCENES:
            self.make_suite(f"{scene}_x{count}", scene, count)
        for golden in (self.make_suite("doorway_x100_crlf", "doorway", 100) / "golden").iterdir():
            golden.write_bytes(golden.read_bytes().replace(b"\n", b"\r\n"))
        for suite in STALE_SUITES:
            self.make_stale(Path("suites", suite), Path("suites", f"{suite}_stale"))

    @staticmethod
    def make_stale(suite: Path, copy: Path) -> None:
        """A copy in which every tick differs from its golden."""
        shutil.copytree(suite, copy, dirs_exist_ok=True)
        for scenario in (copy / "scenarios").iterdir():
            scenario.write_text(scenario.read_text() + "world: {gravity: [0, -9.7, 0]}\n")

    def verify_bare_engines(self) -> None:
        scenes = map(scene_file, BASELINE_SCENES + self.jolt_scenes)
        say(run(self.programs / "bench_bullet", "--verify", *scenes).strip())

    def google_benchmark(self, program: str, *arguments: str) -> Figures:
        """Seconds of CPU time, unless a benchmark asks for another clock."""
        output = run(self.programs / program, "--benchmark_format=json", "--benchmark_min_time=0.2", *arguments)
        seconds = {}
        for result in json.loads(output)["benchmarks"]:
            if result.get("error_occurred"):
                sys.exit(f"{result['name']}: {result['error_message']}")
            clock = "real_time" if result["name"].endswith("_time") else "cpu_time"
            seconds["/".join(result["name"].split("/")[:2])] = result[clock] / 1e9
        return seconds

    def usage(self, *arguments: str | Path, statuses: tuple[int, ...] = (0,)) -> tuple[float, float]:
        """The CPU seconds and peak megabytes of a command. Python's own figure would count Python's memory."""
        with tempfile.NamedTemporaryFile("r") as report:
            run("time", "-q", "-f", "%U %S %M", "-o", report.name, self.carrysim, *arguments, statuses=statuses)
            user, system, kibibytes = map(float, report.read().split())
        return user + system, kibibytes * 1024 / 1e6

    def time_round(self) -> Figures:
        hunt, _ = self.usage("hunt", scene_file("doorway"), "--runs", str(HUNT_RUNS), "-j", "1")
        fresh, stale = Path("suites/doorway_x100"), Path("suites/to_update")
        self.make_stale(fresh, stale)
        commands = {"command/check": self.usage("check", fresh / "scenarios", "-j", "1")[0],
                    "command/update": self.usage("update", stale / "scenarios", "-j", "1")[0]}
        shutil.rmtree(stale)
        return {"hunt/doorway": hunt / HUNT_RUNS, **commands,
                **self.google_benchmark("bench_bullet", *map(scene_file, BASELINE_SCENES + self.jolt_scenes)),
                **self.google_benchmark("bench_carrysim")}

    def hunt_memory(self) -> Figures:
        def peak(runs: int) -> float:
            return self.usage("hunt", scene_file("brief"), "--runs", str(runs), "-j", "2", "--no-shrink",
                              "--out", "caught", statuses=(1,))[1]

        return {"memory/few_runs": peak(10_000), "memory/many_runs": peak(1_000_000)}

    def check_memory(self) -> Figures:
        def peak(*arguments: str | Path, status: int = 0) -> float:
            return self.usage(*arguments, statuses=(status,))[1]

        fresh, stale = self.make_suite("long", "to_and_fro_6000s"), Path("suites/long_stale")
        self.make_stale(fresh, stale)
        run(self.carrysim, "update", LIBRARY_DOORWAY, "--golden-dir", "library")
        return {"memory/doorway": peak("check", "suites/doorway_x10/scenarios/0.yaml"),
                **{f"memory/{n}": peak("check", f"suites/spread_{n}_stale/scenarios", status=1) for n in (300, 3000)},
                "memory/long_check": peak("check", stale / "scenarios", "--artifacts", "failures", status=1),
                "memory/long_update": peak("update", stale / "scenarios"),
                "memory/long_diff": peak("diff", fresh / "golden/0.json", "failures/0.json", status=1),
                "size/long": (fresh / "golden/0.json").stat().st_size,
                "size/golden": Path("library/doorway_carry.json").stat().st_size,
                "size/trace": self.trace_of(LIBRARY_DOORWAY).stat().st_size}

    def trace_of(self, scenario: Path) -> Path:
        trace = Path("traces", scenario.stem + ".json")
        run(self.carrysim, "run", scenario, "--trace", trace)
        return trace


def time_pybullet(python: str, scenes: list[str]) -> Figures:
    output = run(python, HERE / "bench_pybullet.py", *(f"traces/{name}.json" for name in scenes))
    seconds: Figures = {}
    for name, result in json.loads(output.splitlines()[-1]).items():
        # Contacts cannot agree exactly: it is another build of Bullet, whose world always solves friction in two
        # directions. A heap is chaotic besides, so only its height can be compared.
        if name == "doorway":
            agrees, how = result["farthest"] < 0.05, f"stays within {result['farthest']:.1g} m of carrysim"
        else:
            agrees, how = abs(result["height_ratio"] - 1) < 0.3, f"ends {result['height_ratio']:.0%} as high"
        say(f"{name}: PyBullet {how}")
        if not agrees:
            sys.exit("That is not the same work.")
        seconds |= {f"pybullet/{name}": result["plain"], f"pybullet_json/{name}": result["json"],
                    f"pybullet_bytes/{name}": result["bytes"]}
    return seconds


def duration(seconds: float) -> str:
    unit, scale = ("s", 1.0) if seconds >= 1 else ("ms", 1e3) if seconds >= 1e-3 else ("µs", 1e6)
    return f"{seconds * scale:.{2 if seconds * scale < 10 else 1 if seconds * scale < 100 else 0}f} {unit}"


def ratio_rows(f: Figures) -> list[list[str]]:
    """Each with its target. A row whose baseline could not be run is left out."""
    comparisons = [
        ("Doorway: `check` / bare Bullet", "check/doorway", "bare/doorway", 2),
        ("Doorway: a `hunt` run / bare Bullet", "hunt/doorway", "bare/doorway", 1.5),
        *((f"{n} loose boxes: `check` / {base}", f"check/boxes_{n}{on}", f"{way}/boxes_{n}{on}", target)
          for base, way, on, target in [("bare Bullet", "bare", "", 1.3), ("stock Bullet", "stock", "", None),
                                        ("plain PyBullet", "pybullet", "", 1), ("bare Jolt", "bare", "_jolt", 1.5)]
          for n in (36, 360)),
        ("Doorway: `check` / stock Bullet", "check/doorway", "stock/doorway", None),
        ("Doorway: `check` / PyBullet with JSON", "check/doorway", "pybullet_json/doorway", None),
        ("The same, if PyBullet compares bytes too", "check/doorway", "pybullet_bytes/doorway", None),
        ("100 doorways: a failing / a passing `check`", "check/doorway_x100_stale", "check/doorway_x100", 1.5),
        ("100 doorways: `update` / a passing `check`", "command/update", "command/check", 1.5),
        ("36 loose boxes: a failing / a passing `check`", "check/boxes_36_stale", "check/boxes_36", 1.5),
        ("3,000 boxes: a failing / a passing `check`", "check/spread_3000_stale", "check/spread_3000", 1.5),
        ("A failing `check` of 3,000 / 300 boxes", "check/spread_3000_stale", "check/spread_300_stale", 10),
        ("100 doorways: goldens with CRLF / with LF", "check/doorway_x100_crlf", "check/doorway_x100", 1.1),
        ("100 carries on a mesh floor / on a box", "check/errand_on_mesh_x100", "check/errand_x100", 2),
        ("The same if no two triangles lie in one plane", "check/errand_on_uneven_mesh_x100", "check/errand_x100", 2),
        ("A tick on 1,000 / 100 frozen pieces", "tick/frozen_1000", "tick/frozen_100", None),
        ("The same, beside one loose box", "tick_with_loose/frozen_1000", "tick_with_loose/frozen_100", 1.5),
        ("`wait_until` an event, for ten times the ticks and events", "check/waiting_600s", "check/waiting_60s", 11),
        ("100 doorways: a walking player / the bare hand", "check/walking_x100", "check/doorway_x100", None),
        ("100 doorways: one job / two", "jobs/1", "jobs/2", None),
        ("6,000 / 600 ticks", "check/to_and_fro_100s", "check/to_and_fro_10s", None),
        ("100 / 10 scenarios", "check/doorway_x100", "check/doorway_x10", None),
    ]
    return [[label, f"{duration(f[one])} / {duration(f[other])}", f"{f[one] / f[other]:.2f}×",
             f"{target}×" if target else ""] for label, one, other, target in comparisons if other in f]


def memory_rows(f: Figures) -> list[list[str]]:
    commands = {
        "doorway": "`check` of the doorway",
        "300": "A failing `check` of 300 boxes",
        "3000": "The same of 3,000",
        "long_check": f"A failing `check --artifacts` of 6,000 s, with a {f['size/long'] / 1e6:.0f} MB golden",
        "long_update": "`update` of the same",
        "long_diff": "`diff` of that golden and that artifact",
        "few_runs": "`hunt` of 10,000 runs",
        "many_runs": "`hunt` of 1,000,000 runs",
    }
    return [[label, f"{f['memory/' + key]:.0f} MB"] for key, label in commands.items()]


def print_table(head: list[str], body: list[list[str]]) -> None:
    print(f"| {' | '.join(head)} |\n{'|---' * len(head)}|")
    for cells in body:
        print(f"| {' | '.join(cells)} |")
    print()


def print_tables(figures: Figures) -> None:
    times = figures | {"check/doorway": figures["check/doorway_x100"] / 100}
    print_table(["Comparison", "Measured", "Ratio", "Target"], ratio_rows(times))
    print_table(["Command", "Peak memory"], memory_rows(figures))
    print(f"The golden of `doorway_carry` takes {figures['size/golden'] / 1e3:.0f} KB, and its full trace "
          f"{figures['size/trace'] / 1e3:.0f} KB.\n")
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    print(f"Hardware: {model[1] if model else 'an unknown CPU'}, {len(os.sched_getaffinity(0))} cores.")


def measure(bench: Bench, pybullet_python: str | None) -> Figures:
    say("Recording goldens")
    bench.prepare()
    bench.verify_bare_engines()
    for scene in BASELINE_SCENES:
        bench.trace_of(Path(scene_file(scene)))
    figures = time_pybullet(pybullet_python, BASELINE_SCENES) if pybullet_python else {}
    for i in range(ROUNDS):
        say(f"Timing, round {i + 1} of {ROUNDS}")
        latest = bench.time_round() | (time_pybullet(pybullet_python, ["doorway"]) if pybullet_python else {})
        for name, seconds in latest.items():
            figures[name] = min(seconds, figures.get(name, seconds))
    say("Measuring memory")
    with ThreadPoolExecutor() as pool:
        for job in [pool.submit(bench.hunt_memory), pool.submit(bench.check_memory)]:
            figures |= job.result()
    return figures


def main() -> None:
    bench = Bench(Path(sys.argv[1]).resolve())
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        print_tables(measure(bench, sys.argv[2] if len(sys.argv) > 2 else None))


if __name__ == "__main__":
    main()
