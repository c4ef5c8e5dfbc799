"""Writes src/study/dealt_lines.inc: the openings of eight moves that look dealt.

Such an opening ends level, though both sides lost discs on the way, and is not one that people
choose. The script searches the last position of every opening, which takes about a minute, and
scores the earlier ones by minimax.
"""

import argparse
import json
import subprocess
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
TABLE = ROOT / "src" / "study" / "dealt_lines.inc"
PLIES = 8
SHARED_PLIES = 6  # the openings of one row have these in common
DEPTH = 10
LEVEL_DISCS = 3.5
LEAST_LOSS = 3.5
# An opening that this many WTHOR games have is a chosen one. Later years are kept for testing.
CHOSEN_GAMES = 3
YEARS = range(1977, 2024)


def analyze(kaeshi: str, lines: list[str], *flags: str) -> list[dict[str, Any]]:
    command = [kaeshi, "analyze", "-", "--json", "--no-book", "--threads", "1", "--hash", "16"]
    output = subprocess.check_output([*command, *flags], input="\n\n".join(lines), text=True)
    return [json.loads(line) for line in output.splitlines()]


def every_opening(kaeshi: str) -> list[str]:
    """They all start with f5. Nobody has to pass this early."""
    lines = ["f5"]
    for _ in range(PLIES - 1):
        answers = zip(lines, analyze(kaeshi, lines, "--depth", "1", "--all-moves"), strict=True)
        lines = [line + each["move"] for line, answer in answers for each in answer["moves"]]
    return sorted(lines)


def scores_for_black(kaeshi: str, openings: list[str]) -> dict[str, float]:
    """Of the openings, and of every line on the way to them."""
    boards = [answer["board"] for answer in analyze(kaeshi, openings, "--depth", "0")]
    searched = analyze(kaeshi, list(dict.fromkeys(boards)), "--depth", str(DEPTH))
    by_board = {answer["board"]: answer["score"] for answer in searched}
    scores = {line: by_board[board] for line, board in zip(openings, boards, strict=True)}
    for plies in reversed(range(PLIES)):
        better = min if plies % 2 else max
        for line in [line for line in scores if len(line) == 2 * plies + 2]:
            scores[line[:-2]] = better(scores.get(line[:-2], scores[line]), scores[line])
    return scores


def lesser_loss(line: str, scores: dict[str, float]) -> float:
    """The discs lost by the side that lost fewer."""
    losses = [abs(scores[line[: at + 2]] - scores[line[:at]]) for at in range(0, len(line), 2)]
    return min(sum(losses[0::2]), sum(losses[1::2]))


def chosen_openings(kaeshi: str, wthor: Path) -> set[str]:
    played: Counter[str] = Counter()
    for year in YEARS:
        convert = [kaeshi, "convert", str(wthor / f"WTH_{year}.wtb"), "--to", "transcript"]
        games = subprocess.check_output(convert, text=True, stderr=subprocess.DEVNULL)
        played.update(game[: 2 * PLIES] for game in games.splitlines())
    return {line for line, games in played.items() if games >= CHOSEN_GAMES}


def table_text(openings: list[str], scores: dict[str, float]) -> str:
    rows = defaultdict(list)
    for line in openings:
        if abs(scores[line]) <= LEVEL_DISCS and lesser_loss(line, scores) >= LEAST_LOSS:
            rows[line[: 2 * SHARED_PLIES]].append(line[2 * SHARED_PLIES :])
    heading = (
        "// Written by scripts/dealt_lines.py. A row is six moves, and the pairs that may follow.\n"
    )
    return heading + "".join(f'"{start} {" ".join(ends)}",\n' for start, ends in rows.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kaeshi", default=str(ROOT / "build" / "kaeshi"))
    parser.add_argument("wthor", type=Path, help="the folder of WTHOR's files")
    options = parser.parse_args()
    chosen = chosen_openings(options.kaeshi, options.wthor)
    openings = every_opening(options.kaeshi)
    scores = scores_for_black(options.kaeshi, openings)
    TABLE.write_text(table_text([line for line in openings if line not in chosen], scores))


if __name__ == "__main__":
    main()
