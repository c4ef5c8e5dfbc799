#!/usr/bin/env python3
"""Measures how fast `kaeshi nboard` stops, and how it keeps a half-second clock."""

import argparse
import json
import shlex
import statistics
import subprocess
import time


def stop_milliseconds(program: str, threads: int, trials: int) -> list[float]:
    """The time from `ping` to `pong` during endless analysis of varying age."""
    command = [program, "nboard", "--depth", "60", "--threads", str(threads)]
    delays = []
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
    ) as engine:
        assert engine.stdin and engine.stdout
        for trial in range(trials):
            engine.stdin.write("hint 4\n")
            next(line for line in engine.stdout if line.startswith("search"))
            time.sleep(0.01 * (trial % 20))
            sent = time.monotonic()
            engine.stdin.write(f"ping {trial}\n")
            next(line for line in engine.stdout if line.startswith("pong"))
            delays.append(1000 * (time.monotonic() - sent))
    return delays


def report_clock(program: str, threads: int, games: int) -> None:
    engine = shlex.join([program, "nboard", "--threads", str(threads)])
    flags = ["--game-time", "0.5", "--games", str(games), "--seed", "1", "--json"]
    output = subprocess.check_output([program, "match", engine, engine, *flags], text=True)
    summary = json.loads(output.splitlines()[-1])
    sides = summary["engines"]
    print(
        f"0.5 s a game, {summary['games']} games:"
        f" mean {statistics.mean(side['mean_seconds'] for side in sides):.3f} s,"
        f" longest {max(side['max_seconds'] for side in sides):.3f} s,"
        f" {sum(side['forfeits'] for side in sides)} forfeits"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default="build/kaeshi")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--pings", type=int, default=40)
    args = parser.parse_args()
    delays = stop_milliseconds(args.program, args.threads, args.pings)
    print(f"ping to pong: median {statistics.median(delays):.1f} ms, longest {max(delays):.1f} ms")
    report_clock(args.program, args.threads, args.games)


if __name__ == "__main__":
    main()
