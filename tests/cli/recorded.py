"""Runs commands among the files of a release, and compares their output with that release's."""

import lzma
import shlex
import shutil
import subprocess
from pathlib import Path

from support import KAESHI, ROOT, TIMEOUT, json_lines

RELEASES = sorted(path for path in (ROOT / "tests" / "releases").iterdir() if path.name.isdigit())


def releases_with(pattern):
    """A release holds only what was new in it, but some release must hold each kind of file."""
    found = [release for release in RELEASES if any(release.glob(pattern))]
    assert found, f"no release has {pattern}"
    return found


def set_out(release, folder, packed=()):
    """Copies a release's files into `folder`, and unpacks the large ones that are named."""
    files = release / "files"
    shutil.copytree(files, folder, ignore=shutil.ignore_patterns("*.xz"), dirs_exist_ok=True)
    for name in packed:
        Path(folder, name).write_bytes(lzma.decompress((files / f"{name}.xz").read_bytes()))
    Path(folder, "kaeshi").symlink_to(KAESHI)


def run_in(folder, command, stdin=""):
    return subprocess.run(
        ["./kaeshi", *shlex.split(command)],
        cwd=folder,
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        timeout=TIMEOUT,
    )


def kind_of(value):
    return float if type(value) is int else type(value)


def says_more(then, now):
    """A remark of Kaeshi's own, in a game's comment, may go on where the release's ended."""
    return isinstance(then, str) and "Kaeshi: " in then and now.startswith(then)


def differences(then, now, free, tolerance=0.0, place="output"):
    """Yields what `now` lacks of `then`; it may have more keys.

    Under a key in `free`, or everywhere if that holds "*", only the keys and types count.
    """
    loose = "*" in free
    if loose and (then is None or now is None):
        return
    if kind_of(then) is not kind_of(now):
        yield f"{place} was {then!r} and is {now!r}"
    elif isinstance(then, dict):
        for key, value in then.items():
            if key in now:
                within = ["*"] if key in free else free
                yield from differences(value, now[key], within, tolerance, f"{place}.{key}")
            else:
                yield f"{place}.{key} is gone"
    elif isinstance(then, list):
        if bool(then) > bool(now) or (len(then) != len(now) and not loose):
            yield f"{place} had {len(then)} items and has {len(now)}"
        for index, pair in enumerate(zip(then, now, strict=False)):
            yield from differences(*pair, free, tolerance, f"{place}[{index}]")
    elif says_more(then, now):
        return
    elif not loose and (abs(then - now) > tolerance if kind_of(then) is float else then != now):
        yield f"{place} was {then!r} and is {now!r}"


def check_step(test, folder, step):
    """Runs one step of answers.jsonl; release_answers.py says what its keys mean."""
    done = run_in(folder, step["run"], step.get("stdin", ""))
    said = f"kaeshi {step['run']}\n{done.stderr}"
    test.assertEqual(done.returncode, step.get("status", 0), said)
    if "json" in step:
        rules = step.get("free", []), step.get("tolerance", 0)
        test.assertEqual(list(differences(step["json"], json_lines(done.stdout), *rules)), [], said)
    if "text" in step:
        test.assertEqual(done.stdout, step["text"], said)
    for stream in {"stdout", "stderr"} & step.keys():
        test.assertRegex(getattr(done, stream), step[stream], said)
