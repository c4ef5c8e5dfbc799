"""Runs Kaeshi's solver or Edax's on a problem file, for the scripts beside this one."""

import json
import os
import re
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
DEFAULT_KAESHI = ROOT / "build" / "kaeshi"
PROBLEMS = ROOT.parent / "shared" / "data" / "problems"
EDAX_ROW = re.compile(r"^ *\d+\| *\S+ +([-+]\d+) ", re.MULTILINE)
EDAX_TOTAL = re.compile(r"(\d+) nodes in ")


@dataclass
class Solved:
    scores: list[int]
    nodes: int
    seconds: float  # the whole run: positions solved side by side overlap in time


def read_problems(path: Path) -> list[str]:
    return [line for line in path.read_text().splitlines() if len(line) >= 66 and line[0] in "XO-"]


def stated_score(problem: str) -> int | None:
    best = re.search(r":([-+]?\d+)", problem)
    return int(best[1]) if best else None


def without_answers(problems: list[str]) -> str:
    return "".join(f"{problem[:66]};\n" for problem in problems)


def kaeshi_json(
    kaeshi: Path, *args: object, stdin: str = "", setting: dict[str, int] | None = None
) -> list[dict[str, Any]]:
    """`setting` overrides thresholds in a tuning build."""
    environment = os.environ | {name: str(value) for name, value in (setting or {}).items()}
    command = [str(kaeshi.resolve()), *map(str, args), "--json"]
    output = subprocess.check_output(command, input=stdin, text=True, env=environment)
    return [json.loads(line) for line in output.splitlines()]


def solve_with_kaeshi(kaeshi: Path, problems: list[str], threads: int, megabytes: int) -> Solved:
    flags = ["--threads", threads, "--hash", megabytes]
    start = time.perf_counter()
    results = kaeshi_json(kaeshi, "solve", "-", *flags, stdin=without_answers(problems))
    seconds = time.perf_counter() - start
    if not all(result["exact"] for result in results):
        raise RuntimeError("Kaeshi left a position unsolved")
    return Solved(
        [result["score"] for result in results],
        sum(result["nodes"] for result in results),
        seconds,
    )


def solve_with_edax(edax: Path, problems: list[str], threads: int, hash_bits: int) -> Solved:
    """Edax's weights must be beside it, as eval.dat."""
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "problems.obf").write_text(without_answers(problems))
        flags = ["-eval-file", edax.resolve().with_name("eval.dat"), "-l", 60]
        flags += ["-n", threads, "-h", hash_bits, "-solve", "problems.obf"]
        start = time.perf_counter()
        output = subprocess.check_output(
            [edax.resolve(), *map(str, flags)], cwd=folder, text=True, stderr=subprocess.DEVNULL
        )
        seconds = time.perf_counter() - start
    scores = [int(score) for score in EDAX_ROW.findall(output)]
    total = EDAX_TOTAL.search(output)
    if not total or len(scores) != len(problems):
        raise RuntimeError(f"Edax solved {len(scores)} of {len(problems)} positions")
    return Solved(scores, int(total[1]), seconds)


def balanced_endgames(
    kaeshi: Path, count: int, empties: int, seed: int, depth: int = 8
) -> list[str]:
    """Positions from games that Kaeshi plays against itself, out of level openings."""
    player = f"'{kaeshi.resolve()}' nboard --threads 1 --hash 4 --no-book --depth"
    players = [f"{player} {depth}", f"{player} {depth - 1}"]
    games = kaeshi_json(kaeshi, "match", *players, "--games", 2 * count, "--seed", seed)
    moves = [game["moves"] for game in games if game["type"] == "game"][::2]
    starts = "".join(f"{line[: 2 * (60 - empties)]}\n\n" for line in moves)
    convert = [str(kaeshi.resolve()), "convert", "-", "--to", "board"]
    return subprocess.check_output(convert, input=starts, text=True).splitlines()
