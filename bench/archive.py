#!/usr/bin/env python3
"""Times importing a WTHOR database into a new archive, and asking it about positions.

Usage: bench/archive.py [--copies 10 | --growth] [FOLDER]

Each further copy of the games is dated 100 years later, so that none is a duplicate.
A query is a whole run of the program, from its start to its exit.
--growth imports and saves 500, 5,000 and 50,000 games: the time for a game should stay the same.
"""

import argparse
import itertools
import json
import os
import resource
import statistics
import struct
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
KAESHI = os.environ.get("KAESHI_BIN", str(ROOT / "build" / "kaeshi"))
YEAR_OFFSET = 10
RUNS = 9
GROWTH_SIZES = (500, 5_000, 50_000)
START = "-" * 27 + "OX------XO" + "-" * 27 + " X"
QUERIES = {
    "start position": [START],
    "after 5 moves": ["f5d6c3d3c4"],
    "after 14 moves": ["f5d6c3d3c4f4c5b3c2e6c6b4b5d2"],
    "start, one player": [START, "--player", "Tastet Marc"],
    "start, since 1990": [START, "--since", "1990"],
}


def copy_games(source: Path, copies: int, target: Path) -> None:
    target.mkdir()
    for file in source.iterdir():
        data = bytearray(file.read_bytes())
        if file.suffix != ".wtb":
            (target / file.name).write_bytes(data)
            continue
        [year] = struct.unpack_from("<H", data, YEAR_OFFSET)
        for copy in range(copies):
            struct.pack_into("<H", data, YEAR_OFFSET, year + 100 * copy)
            (target / f"{copy}-{file.name}").write_bytes(data)


def cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(archive: Path, *args: str) -> tuple[float, float, dict[str, int]]:
    """The wall and CPU seconds of one command, and the last line of its answer."""
    started, cpu = time.perf_counter(), cpu_of_children()
    output = subprocess.check_output([KAESHI, "archive", *args, "--db", str(archive), "--json"])
    wall = time.perf_counter() - started
    return wall, cpu_of_children() - cpu, json.loads(output.splitlines()[-1])


def first_games(folder: Path, count: int) -> list[str]:
    """As lines of JSON."""
    games: list[str] = []
    for file in sorted(folder.glob("*.wtb")):
        if len(games) < count:
            games += subprocess.check_output(
                [KAESHI, "convert", str(file), "--to", "json"], encoding="utf-8"
            ).splitlines()
    return games[:count]


def report_growth(folder: Path, scratch: Path) -> None:
    ordinary = first_games(folder, max(GROWTH_SIZES))
    one = json.loads(ordinary[0])
    numbers = range(len(ordinary))
    kinds = {
        "ordinary games": ordinary,
        "one game, many events": [json.dumps({**one, "event": f"Event {n}"}) for n in numbers],
        "one game, repeated": [ordinary[0] for _ in numbers],
    }
    source, archive = scratch / "games.json", scratch / "archive.db"
    print(f"{'':<30}{'games':>8}{'wall s':>9}{'CPU s':>9}{'wall us a game':>16}")
    for command, kind, size in itertools.product(("import", "save"), kinds, GROWTH_SIZES):
        games = kinds[kind][:size]
        source.write_text("\n".join(games) + "\n", encoding="utf-8")
        archive.unlink(missing_ok=True)
        wall, cpu, _ = timed(archive, command, str(source))
        each = wall / len(games) * 1e6
        print(f"{command:<8}{kind:<22}{len(games):>8,}{wall:>9.2f}{cpu:>9.2f}{each:>16.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT.parent / "shared/data/wthor")
    parser.add_argument("--copies", type=int, default=1)
    parser.add_argument("--growth", action="store_true")
    options = parser.parse_args()
    if not any(options.folder.glob("*.wtb")):
        print(f"skipped: no .wtb files in {options.folder}")
        return
    with tempfile.TemporaryDirectory() as scratch:
        if options.growth:
            report_growth(options.folder, Path(scratch))
            return
        games, archive = Path(scratch) / "games", Path(scratch) / "archive.db"
        copy_games(options.folder, options.copies, games)
        wall, cpu, counts = timed(archive, "import", str(games))
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
        print(f"import: {wall:.1f} s, {cpu:.1f} s of CPU, peak {peak:.0f} MB, {counts}")
        print(f"archive: {archive.stat().st_size / 1e6:.0f} MB")
        print(f"{'median of ' + str(RUNS):<20}{'games':>10}{'wall ms':>9}{'CPU ms':>9}")
        for name, query in QUERIES.items():
            runs = [timed(archive, "moves", *query) for _ in range(RUNS)]
            walls, cpus, answers = zip(*runs, strict=True)
            wall, cpu = statistics.median(walls), statistics.median(cpus)
            print(f"{name:<20}{answers[0]['games']:>10,}{wall * 1000:>9.1f}{cpu * 1000:>9.1f}")


if __name__ == "__main__":
    main()
