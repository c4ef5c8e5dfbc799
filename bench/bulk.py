#!/usr/bin/env python3
"""Takes positions from `generate` to labels of every move at depth 4, as a researcher would.

The exit status is 1 if a command's memory grows with the positions, if two threads are under 1.85
times as fast as one, or if --independent costs over 20% or lets the threads change a label.
"""

import argparse
import hashlib
import itertools
import os
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SPEED_UP_WANTED = 1.85
INDEPENDENCE_ALLOWED = 1.20
GROWTH_ALLOWED_MEGABYTES = 4
POSITIONS_PER_GAME = 60
GNU_TIME = "/usr/bin/time"
GENERATE = ["generate", "--seed", "1"]
CONVERT = ["convert", "-", "--to", "board", "--every-position"]
ANALYZE = ["analyze", "-", "--depth", "4", "--all-moves", "--json"]


@dataclass
class Cost:
    wall: float
    processor: float
    megabytes: float


def run(commands: list[list[str]], source: Path, target: Path) -> list[Cost]:
    """Joins the commands by pipes."""
    reports = [target.with_name(f"cost-{index}") for index in range(len(commands))]
    processes: list[subprocess.Popen[bytes]] = []
    began = time.monotonic()
    with source.open("rb") as first, target.open("wb") as last:
        for command, report in zip(commands, reports, strict=True):
            # A child of this process would inherit its peak of memory.
            timed = [GNU_TIME, "-f", "%U %S %M", "-o", str(report), *command]
            reads = processes[-1].stdout if processes else first
            writes = last.fileno() if report == reports[-1] else subprocess.PIPE
            processes.append(subprocess.Popen(timed, stdin=reads, stdout=writes))
            if reads:
                reads.close()
        if any(process.wait() for process in processes):
            sys.exit(f"failed: {commands}")
    wall = time.monotonic() - began
    figures = [map(float, report.read_text().split()) for report in reports]
    return [Cost(wall, user + system, kilobytes / 1024) for user, system, kilobytes in figures]


def line_count(path: Path) -> int:
    with path.open("rb") as lines:
        return sum(1 for _ in lines)


def digest_of_labels(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as lines:
        for line in lines:
            digest.update(re.sub(rb'"seconds":[^,}]*', b"", line))
    return digest.hexdigest()


def memory_is_flat(kaeshi: str, positions: int, folder: Path) -> bool:
    print("| Positions | Seconds | `generate`, MB | `convert`, MB | `analyze`, MB |")
    print("|---|---|---|---|---|")
    count, runs = folder / "count", []
    for wanted in (positions // 10, positions):
        games = ["--games", str(wanted // POSITIONS_PER_GAME + 1), "--threads", "2"]
        stages = [[*GENERATE, *games], CONVERT, [*ANALYZE, "--independent", "--threads", "2"]]
        # The labels are counted and not kept, as they would fill over a gigabyte.
        commands = [*([kaeshi, *stage] for stage in stages), ["wc", "-l"]]
        costs = run(commands, Path(os.devnull), count)[:-1]
        peaks = " | ".join(f"{cost.megabytes:.1f}" for cost in costs)
        print(f"| {int(count.read_text()):,} | {costs[0].wall:.1f} | {peaks} |", flush=True)
        runs.append(costs)
    return all(
        large.megabytes - small.megabytes <= GROWTH_ALLOWED_MEGABYTES
        for small, large in zip(*runs, strict=True)
    )


def speed_is_met(kaeshi: str, positions: int, repeats: int, folder: Path) -> bool:
    games, boards, out = folder / "games", folder / "boards", folder / "out"
    generate = [*GENERATE, "--games", str(positions // POSITIONS_PER_GAME + 1)]
    run([[kaeshi, *generate]], Path(os.devnull), games)
    run([[kaeshi, *CONVERT]], games, boards)
    (unique,) = run([[kaeshi, *CONVERT, "--unique"]], games, out)
    print(f"\nconvert --unique: {unique.megabytes:.1f} MB for {line_count(out):,} positions")

    stages = {"generate": generate, "analyze": ANALYZE, "independent": [*ANALYZE, "--independent"]}
    costs: dict[tuple[str, int], list[Cost]] = {}
    digests = set()
    for _, name, threads in itertools.product(range(repeats), stages, (1, 2)):
        command = [kaeshi, *stages[name], "--threads", str(threads)]
        costs.setdefault((name, threads), []).extend(run([command], boards, out))
        if name == "independent":
            digests.add(digest_of_labels(out))
    wall = {key: min(cost.wall for cost in each) for key, each in costs.items()}
    processor = {key: min(cost.processor for cost in each) for key, each in costs.items()}

    print(f"\n{line_count(boards):,} positions; the best of {repeats}")
    print("| Stage | One thread, s | Two threads, s | Speed-up |\n|---|---|---|---|")
    speed_ups = {name: wall[name, 1] / wall[name, 2] for name in stages}
    for name, speed_up in speed_ups.items():
        print(f"| {name} | {wall[name, 1]:.2f} | {wall[name, 2]:.2f} | {speed_up:.2f} |")
    independence = processor["independent", 1] / processor["analyze", 1]
    print(f"--independent takes {independence:.2f} times the processor time on one thread")
    print(f"its labels {'agree' if len(digests) == 1 else 'DIFFER'} on one thread and on two")
    return (
        min(speed_ups.values()) >= SPEED_UP_WANTED
        and independence <= INDEPENDENCE_ALLOWED
        and len(digests) == 1
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kaeshi", default=str(ROOT / "build" / "kaeshi"))
    parser.add_argument("--positions", type=int, default=1_000_000, help="for memory; 0 skips it")
    parser.add_argument("--timed", type=int, default=50_000, help="for speed; 0 skips it")
    parser.add_argument("--repeats", type=int, default=2)
    options = parser.parse_args()
    if not Path(GNU_TIME).exists():
        print(f"skipped: this needs GNU time, as {GNU_TIME}")
        return 0
    met = True
    with tempfile.TemporaryDirectory() as folder:
        if options.positions:
            met &= memory_is_flat(options.kaeshi, options.positions, Path(folder))
        if options.timed:
            met &= speed_is_met(options.kaeshi, options.timed, options.repeats, Path(folder))
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
