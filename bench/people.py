"""People's games that the model of human play was not fitted to, for predict.py and levels.py."""

import json
import random
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
TEST_YEARS = [ROOT.parent / "shared" / "data" / "wthor" / f"WTH_{y}.wtb" for y in (2024, 2025)]


def json_lines(kaeshi: Path, arguments: str, inputs: list[str]) -> list[Any]:
    """Runs a command, such as "review --depth 8", on one input a line."""
    name, *flags = arguments.split()
    command = [str(kaeshi), name, "-", "--json", "--hash", "2", *flags]
    output = subprocess.check_output(command, input="\n".join(inputs), text=True)
    return [json.loads(line) for line in output.splitlines()]


def converted(kaeshi: Path, text: str, to: str) -> list[str]:
    command = [str(kaeshi), "convert", "-", "--to", to]
    return subprocess.check_output(command, input=text, text=True).splitlines()


def sample_games(kaeshi: Path, files: list[Path], count: int) -> list[str]:
    """The transcripts of games between two people. WTHOR gives a program's author in brackets."""
    games = []
    for file in files:
        text = subprocess.check_output([kaeshi, "convert", file, "--to", "json"], encoding="utf-8")
        for game in map(json.loads, text.splitlines()):
            if not any("(" in game.get(side, {}).get("name", "") for side in ("black", "white")):
                games.append("".join(m["move"] for m in game["moves"] if m["move"] != "pass"))
    random.Random(1).shuffle(games)
    return games[:count]
