"""Runs the benchmarks and prints the tables of docs/explanation/performance.md.

scripts/bench builds them and calls this.

Usage: measure.py BUILD_FOLDER [PYTHON_WITH_PYBULLET]
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROUNDS = 3
HUNT_RUNS = 1000
BASELINE_SCENES = ["doorway", "boxes_36", "boxes_360"]
TIMED_SCENES = [*BASELINE_SCENES, "to_and_fro_10s", "to_and_fro_100s"]
SUITES = [("doorway", 10), ("doorway", 100), ("walking", 100)]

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


class Bench:
    """Works in the current folder."""

    def __init__(self, build: Path) -> None:
        self.carrysim = build / "carrysim"
        self.programs = build / "tests" / "bench"

    def prepare(self) -> None:
        shutil.copytree(HERE / "scenes", "scenarios")
        run(self.carrysim, "update", *map(scene_file, TIMED_SCENES))
        for name, count in SUITES:
            folder = Path(f"{name}_x{count}", "scenarios")
            folder.mkdir(parents=True)
            for i in range(count):
                shutil.copy(scene_file(name), folder / f"{i}.yaml")
            run(self.carrysim, "update", folder)

    def verify_bullet(self) -> None:
        say(run(self.programs / "bench_bullet", "--verify", *map(scene_file, BASELINE_SCENES)).strip())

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

    def usage(self, *arguments: str, statuses: tuple[int, ...] = (0,)) -> tuple[float, float]:
        """The CPU seconds and peak megabytes of a command. Python's own figure would count Python's memory."""
        with tempfile.NamedTemporaryFile("r") as report:
            run("time", "-q", "-f", "%U %S %M", "-o", report.name, self.carrysim, *arguments, statuses=statuses)
            user, system, kibibytes = map(float, report.read().split())
        return user + system, kibibytes * 1024 / 1e6

    def time_round(self) -> Figures:
        hunt, _ = self.usage("hunt", scene_file("doorway"), "--runs", str(HUNT_RUNS), "-j", "1")
        return {"hunt/doorway": hunt / HUNT_RUNS,
                **self.google_benchmark("bench_bullet", *map(scene_file, BASELINE_SCENES)),
                **self.google_benchmark("bench_carrysim")}

    def hunt_memory(self) -> Figures:
        def peak(runs: int) -> float:
            return self.usage("hunt", scene_file("brief"), "--runs", str(runs), "-j", "2", "--no-shrink",
                              "--out", "caught", statuses=(1,))[1]

        return {"memory/few_runs": peak(10_000), "memory/many_runs": peak(1_000_000)}

    def check_memory(self) -> Figures:
        run(self.carrysim, "update", scene_file("restless_360"))
        return {"memory/doorway": self.usage("check", scene_file("doorway"))[1],
                "memory/boxes": self.usage("check", scene_file("restless_360"))[1],
                "golden/boxes": Path("golden/restless_360.json").stat().st_size / 1e6}


def time_pybullet(python: str, scenes: list[str]) -> Figures:
    output = run(python, HERE / "bench_pybullet.py", *(f"golden/{name}.json" for name in scenes))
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


def ratio(comparison: str, one: float, other: float) -> list[str]:
    return [comparison, f"{duration(one)} / {duration(other)}", f"{one / other:.2f}×"]


def ratio_rows(f: Figures) -> list[list[str]]:
    check = f["check/doorway_x100"] / 100
    return [
        ratio("Doorway: `check` / bare Bullet", check, f["bullet/doorway"]),
        *([ratio("Doorway: PyBullet with JSON / `check`", f["pybullet_json/doorway"], check),
           ratio("The same, if PyBullet compares bytes too", f["pybullet_bytes/doorway"], check)]
          if "pybullet/doorway" in f else []),
        ratio("Doorway: a `hunt` run / bare Bullet", f["hunt/doorway"], f["bullet/doorway"]),
        ratio("Doorway: a walking player / the bare hand", f["check/walking_x100"] / 100, check),
        *(ratio(f"{n} loose boxes: `check` / bare Bullet", f[f"check/boxes_{n}"], f[f"bullet/boxes_{n}"])
          for n in (36, 360)),
        ratio("A tick on 1,000 / 100 frozen pieces", f["tick/frozen_1000"], f["tick/frozen_100"]),
        ratio("The same, beside one loose box", f["tick_with_loose/frozen_1000"], f["tick_with_loose/frozen_100"]),
        ratio("100 doorways: one job / two", f["jobs/1"], f["jobs/2"]),
        ratio("6,000 / 600 ticks", f["check/to_and_fro_100s"], f["check/to_and_fro_10s"]),
        ratio("100 / 10 scenarios", f["check/doorway_x100"], f["check/doorway_x10"]),
    ]


def memory_rows(f: Figures) -> list[list[str]]:
    return [
        ["`check` of the doorway", f"{f['memory/doorway']:.0f} MB"],
        [f"`check` of 360 boxes for 100 s, with a {f['golden/boxes']:.0f} MB golden", f"{f['memory/boxes']:.0f} MB"],
        ["`hunt` of 10,000 runs", f"{f['memory/few_runs']:.1f} MB"],
        ["`hunt` of 1,000,000 runs", f"{f['memory/many_runs']:.1f} MB"],
    ]


def print_table(head: list[str], body: list[list[str]]) -> None:
    print(f"| {' | '.join(head)} |\n{'|---' * len(head)}|")
    for cells in body:
        print(f"| {' | '.join(cells)} |")
    print()


def print_tables(figures: Figures) -> None:
    print_table(["Comparison", "Measured", "Ratio"], ratio_rows(figures))
    times = figures | {"check/doorway": figures["check/doorway_x100"] / 100}
    print_table(["Scene", "Stock Bullet", "Bare Bullet", "`check`", "PyBullet", "PyBullet with JSON"],
                [[f"`{scene}`", *(duration(times[key]) if (key := f"{way}/{scene}") in times else "not run"
                                  for way in ("stock", "bullet", "check", "pybullet", "pybullet_json"))]
                 for scene in BASELINE_SCENES])
    print_table(["Command", "Peak memory"], memory_rows(figures))
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    print(f"Hardware: {model[1] if model else 'an unknown CPU'}, {len(os.sched_getaffinity(0))} cores.")


def measure(bench: Bench, pybullet_python: str | None) -> Figures:
    say("Recording goldens")
    bench.prepare()
    bench.verify_bullet()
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
