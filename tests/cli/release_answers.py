"""What each release's record_answers.py is written with.

A step runs `run`, given `stdin`, after unpacking the files in `unpack`. It must end with `status`.
`json` and `text` are its recorded output, and `stdout` and `stderr` are patterns. The values under
the keys in `free` may change, and numbers may be out by `tolerance`.
"""

import json
import sys
import tempfile

from recorded import run_in, set_out
from support import FULL_GAME, json_lines

SMALL = "--threads 1 --hash 1"
OWN = f"--weights weights.bin --no-book {SMALL}"
PLAYER = f"'./kaeshi nboard --depth 1 --no-book {SMALL}'"
EFFORT = ["seconds", "nodes", "pv"]
WEIGHTS = {"unpack": ["weights.bin"]}
DB = "--db archive.db"


def step(run, **rules):
    return {"run": run, **rules}


def values(run, *free, **rules):
    return step(run, json=None, free=free, **rules)


def keys(run, **rules):
    return values(run, "*", **rules)


def text(run, **rules):
    return step(run, text=None, **rules)


def prefixes(*lengths):
    return "\n\n".join(FULL_GAME[: 2 * length] for length in lengths)


def static(weights, **rules):
    command = f"analyze - --depth 0 --json --no-book {SMALL} --weights {weights}"
    # Every phase of the network, and the positions that the checkpoint has learnt.
    return values(command, *EFFORT, stdin=prefixes(*range(1, 60, 3)), **rules)


def record(release, steps):
    with tempfile.TemporaryDirectory() as folder:
        set_out(release, folder, {file for each in steps for file in each.get("unpack", [])})
        for each in steps:
            done = run_in(folder, each["run"], each.get("stdin", ""))
            assert done.returncode == each.get("status", 0), (each["run"], done.stderr)
            readers = {"json": json_lines, "text": str}
            output = {key: read(done.stdout) for key, read in readers.items() if key in each}
            yield each | output


def record_answers(release, scenarios):
    """Records the scenarios that the command line names, or else all."""
    answers = release / "answers.jsonl"
    steps = json_lines(answers.read_text()) if sys.argv[1:] else []
    for name in sys.argv[1:] or scenarios:
        steps = [each for each in steps if each["scenario"] != name]
        steps += ({"scenario": name, **each} for each in record(release, scenarios[name]))
    steps.sort(key=lambda each: each["scenario"])
    answers.write_text("".join(json.dumps(each, ensure_ascii=False) + "\n" for each in steps))
