"""Made files/ and commands.txt, with release 1 as KAESHI_BIN. They must never be made again."""

import json
import lzma
import os
import random
import re
import socket
import sqlite3
import struct
import subprocess
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

from record_answers import FIT, MATCH, REVIEW, SELFPLAY, SOLVE
from recorded import run_in
from support import EARLY_PASS, FULL_GAME, KAESHI, SEVEN_EMPTIES, WIPE_OUT

ENDING = f"{SEVEN_EMPTIES} h6f1a6h7a7a5b1"
STUDY = {
    "format": "kaeshi-game",
    "version": 1,
    "black": {"name": "Zoë ]\\", "rating": 1720, "clock": {"main": 900, "grace": 120}},
    "white": {"name": "山田", "rating": 1500.5, "clock": {"main": 900, "increment": 5}},
    "event": "Café Open",
    "site": "Lyon",
    "round": "3",
    "date": "2024-02-29",
    "time": "12:34:56",
    "komi": 2,
    "comment": 'A "study"\nof two lines',
    "result": {"winner": "white", "ending": "resigned"},
    "moves": [
        {"move": "f5", "seconds": 1.5},
        {"move": "d6", "eval": 0.25, "comment": "縦取り", "variations": [["f6", "e6"], ["f4"]]},
        {"move": "c3", "eval": -1.5, "seconds": 12},
    ],
}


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


def make_games():
    def played(moves, black, white, date):
        game = json.loads(kaeshi(f"convert {moves} --to json"))
        names = {"black": {"name": black}, "white": {"name": white}}
        return {**game, **names, "date": date, "event": "Club night"}

    games = [
        STUDY,
        played(FULL_GAME, "Ann", "Bob", "2020"),
        played(WIPE_OUT, "Bob", "Ann", "2021-05"),
        played(EARLY_PASS, "Ann", "Lévy", "2022-01-02"),
    ]
    Path("games.json").write_text(kaeshi("convert - --to json", json.dumps(games)))
    for form in ("transcript", "board", "ggf", "sgf", "pgn", "wthor"):
        with open(f"games.{form}", "wb") as out:
            subprocess.run([KAESHI, "convert", "games.json", "--to", form], stdout=out, check=True)
    for form in ("json", "sgf", "ggf"):
        kaeshi(f"review '{ENDING}' --annotate reviewed.{form}")
    Path("problems.obf").write_text(kaeshi("bench --list --positions 5 --empties 10"))


def make_weights():
    """The built-in weights, with the two large tables cut to a repeat so that they pack well."""
    kaeshi("train selfplay data --batches 1 --games 2 --threads 1")
    rewrite = "train calibrate data --positions 0 --proofs 0 --out weights.bin"
    kaeshi(rewrite)
    content = Path("weights.bin").read_bytes()
    errors = len(content) - 48
    patterns = errors - 2 * 3 * (3**8 + 3**9)
    heads = patterns - 2 * 13 * 1084 - 16 * 2464
    rows = bytes(random.Random(1).choices([*range(248, 256), *range(9)], k=61 * 64))
    payload = repeated(rows.ljust(heads - 32), len(rows)) + content[heads:patterns]
    payload += repeated(content[patterns:errors], 2 * 1009) + content[errors:]
    write_sealed("weights.bin", content, payload)
    kaeshi(f"{rewrite} --weights weights.bin")


def make_checkpoint():
    """Three positions change few numbers, so that the checkpoint packs well too."""
    batch = Path("data/batch-000000.ktd").read_bytes()
    Path("few").mkdir()
    write_sealed("few/batch-000000.ktd", batch, batch[32 + 20 * 20 :][: 3 * 20])
    with subprocess.Popen([KAESHI, *FIT.split()], stderr=subprocess.PIPE) as fit:
        assert b"1 of 2" in fit.stderr.readline()
        fit.kill()


def save_from_the_page(message):
    """Only the page can store a review."""
    command = [KAESHI, "serve", "--no-open", "--port", "0"]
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
            text = json.dumps({"id": 1, "type": "save_game", **message}).encode()
            page.sendall(struct.pack("!BBHI", 0x81, 0xFE, len(text), 0) + text)
            assert b'"result"' in page.recv(4096)
        server.terminate()


def make_archive():
    def archive(command, stdin=""):
        return kaeshi(f"{command} --db archive.db", stdin)

    archive("archive import games.json")
    archive("archive save - --title '勝ち筋 <i>'", json.dumps(STUDY))
    game, review = kaeshi(f"convert '{ENDING}' --to json"), kaeshi(f"review '{ENDING}' --json")
    save_from_the_page({"title": "Ending", "game": json.loads(game), "review": json.loads(review)})
    archive("archive save f5f6 --title Deleted")
    archive("archive delete 3")
    archive("practice side 2 white")
    archive("practice add f5d6c3d3c4 --color black --name 虎")
    archive("practice drill repertoire --count 1 --seed 1", "c3\n")
    archive("practice add f5f6e6f4 --color white")
    archive("practice drill mistakes --count 1 --seed 1", "f1\n")
    puzzle = "practice puzzles --empties 6 --count 1 --seed 5"
    board = json.loads(archive(f"{puzzle} --json"))["board"]
    archive(puzzle, json.loads(kaeshi(f"solve '{board}' --all-moves --json"))["moves"][1]["move"])
    # What is due must not depend on the day of the test.
    with closing(sqlite3.connect("archive.db")) as database, database:
        database.execute("UPDATE practice_schedules SET due = iif(streak > 0, 4102444800, 1e9)")


def make_books():
    kaeshi("book build --book small.book --positions 30 --depth 4 --threads 1")
    kaeshi(f"book learn {FULL_GAME} --book small.book --plies 10 --depth 4 --threads 1")
    kaeshi("book export edax.dat --book small.book")


def make_shards():
    for job in (SOLVE, REVIEW, MATCH, SELFPLAY):
        for shard in (1, 2):
            kaeshi(f"{job} --shard {shard}/2")
    # This job was killed after the first result of its second shard.
    cut = Path("solve-job/shard-2-of-2.tsv")
    cut.write_text("".join(cut.read_text().splitlines(keepends=True)[:2]))


def commands(words):
    shown = kaeshi(" ".join([*words, "--help"]))
    options, _, below = shown.partition("Subcommands:\n")
    heads = "\n".join(re.findall(r"^  (\S.*?)(?:  |$)", options, re.MULTILINE))
    choices = "|".join(re.findall(r"[a-z]+(?:\|[a-z]+)+", heads)).split("|")
    offered = [*re.findall(r"\B--?[a-z][\w-]*", heads), *filter(None, choices)]
    yield f"{' '.join(['kaeshi', *words])}: {' '.join(dict.fromkeys(offered))}\n"
    for name in re.findall(r"^  ([a-z]+)  ", below, re.MULTILINE):
        yield from commands([*words, name])


os.chdir(Path(__file__).parent / "files")
Path("kaeshi").symlink_to(KAESHI)
for make in (make_games, make_weights, make_checkpoint, make_archive, make_books, make_shards):
    make()
Path("../commands.txt").write_text("".join(commands([])))
for large in (Path("weights.bin"), Path("fitted.bin.checkpoint")):
    Path(f"{large}.xz").write_bytes(lzma.compress(large.read_bytes()))
    large.unlink()
Path("kaeshi").unlink()
