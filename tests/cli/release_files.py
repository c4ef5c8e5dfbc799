"""What each release's make_files.py is written with. All of it works in the current folder."""

import json
import lzma
import os
import re
import socket
import sqlite3
import struct
import subprocess
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

from recorded import run_in
from support import KAESHI


def kaeshi(command, stdin=""):
    done = run_in(".", command, stdin)
    assert done.returncode == 0, (command, done.stderr)
    return done.stdout


def write_sealed(name, header, payload):
    checksum = 0xCBF29CE484222325
    for (word,) in struct.iter_unpack("<Q", payload + bytes(-len(payload) % 8)):
        mixed = (checksum ^ word) * 0x100000001B3 % 2**64
        checksum = (mixed << 29 | mixed >> 35) % 2**64
    Path(name).write_bytes(header[:16] + struct.pack("<QQ", len(payload), checksum) + payload)


def repeated(part, period):
    return (part[:period] * (len(part) // period + 1))[: len(part)]


def kill_halfway(command):
    """Leaves the checkpoint of a training job of two parts."""
    with subprocess.Popen([KAESHI, *command.split()], stderr=subprocess.PIPE) as job:
        assert b"1 of 2" in job.stderr.readline()
        job.kill()


def keep_the_first_result(shard):
    """As if the job was killed after it."""
    Path(shard).write_text("".join(Path(shard).read_text().splitlines(keepends=True)[:2]))


def fix_what_is_due(archive):
    """What is due must not depend on the day of the test."""
    with closing(sqlite3.connect(archive)) as database, database:
        database.execute("UPDATE practice_schedules SET due = iif(streak > 0, 4102444800, 1e9)")


def send_as_the_page(kind, flags="", **fields):
    """Sends one message to a server that has archive.db, and `flags`."""
    command = [KAESHI, "serve", "--no-open", "--port", "0", *flags.split()]
    env = {**os.environ, "KAESHI_HOME": os.getcwd()}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as server:
        url = urlsplit(server.stdout.readline().strip())
        with socket.create_connection((url.hostname, url.port)) as page:
            page.sendall(
                f"GET /engine HTTP/1.1\r\nHost: {url.netloc}\r\nOrigin: http://{url.netloc}\r\n"
                "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                "Sec-WebSocket-Key: a2Flc2hpa2Flc2hpa2Flcw==\r\n\r\n".encode()
            )
            page.recv(4096)
            # A frame of under 126 bytes would need another header.
            text = json.dumps({"id": 1, "type": kind, **fields}).encode().ljust(126)
            page.sendall(struct.pack("!BBHI", 0x81, 0xFE, len(text), 0) + text)
            reply = page.recv(4096)
        server.terminate()
    assert b'"result"' in reply, reply


def commands(words):
    shown = kaeshi(" ".join([*words, "--help"]))
    options, _, below = shown.partition("Subcommands:\n")
    options = re.split(r"\n\n(?!Positionals:|Options:)", options)[0]
    heads = "\n".join(re.findall(r"^  (\S.*?)(?: Needs:| Excludes:|  |$)", options, re.MULTILINE))
    lists = re.findall(r"[a-z]+(?:\|[a-z]+)+|(?<=\{).*?(?=\})", heads)
    offered = [*re.findall(r"\B--?[a-z][\w-]*", heads), *re.findall(r"[\w-]+", " ".join(lists))]
    yield f"{' '.join(['kaeshi', *words])}: {' '.join(dict.fromkeys(offered))}\n"
    for name in re.findall(r"^  ([a-z-]+)  ", below, re.MULTILINE):
        yield from commands([*words, name])


def make_files(release, makers, packed):
    """Runs `makers` in the release's files/, packs the large files, and writes commands.txt."""
    os.chdir(release / "files")
    Path("kaeshi").symlink_to(KAESHI)
    for make in makers:
        make()
    Path("../commands.txt").write_text("".join(commands([])))
    for large in map(Path, packed):
        Path(f"{large}.xz").write_bytes(lzma.compress(large.read_bytes()))
        large.unlink()
    Path("kaeshi").unlink()
