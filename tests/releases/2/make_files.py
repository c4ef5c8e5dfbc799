"""Made files/ and commands.txt, with release 2 as KAESHI_BIN. They must never be made again.

The diagrams in files/ were downloaded in the sitting of browser.json.
"""

import json
import random
import shutil
import struct
from pathlib import Path

from record_answers import JOBS, STREAM
from release_answers import DB, OWN, SMALL
from release_files import (
    fix_what_is_due,
    kaeshi,
    keep_the_first_result,
    kill_halfway,
    make_files,
    repeated,
    send_as_the_page,
    write_sealed,
)
from support import EARLY_PASS, FULL_GAME, SEVEN_EMPTIES, WIPE_OUT

ENDING = f"{SEVEN_EMPTIES} h6f1a6h7a7a5b1"
XOT_LIKE = "f5f4c3c4g3e6d6g4"


def game(moves, black, white, date, **more):
    names = {"black": {"name": black}, "white": {"name": white}}
    return json.loads(kaeshi(f"convert '{moves}' --to json")) | names | {"date": date, **more}


def make_weights():
    """The built-in weights, with each large section cut to a repeat so that they pack well."""
    rewrite = "train calibrate none --positions 0 --proofs 0 --threads 1"
    kaeshi(f"{rewrite} --out cut.bin")
    content = bytearray(Path("cut.bin").read_bytes())
    rows = bytes(random.Random(2).choices([*range(248, 256), *range(9)], k=61 * 64))
    periods = {
        b"deviations.midgame": 4 * 25 * 16,
        b"deviations.endgame": 4 * 25 * 16,
        b"ranker.feature_units": 2 * 16 * 101,
        b"ranker.pattern_units": 16 * 101,
        b"policy": 1009,
    }
    start = 32
    while start < len(content):
        tag, size = struct.unpack_from("<24s16xQ", content, start)
        tag, start = tag.rstrip(b"\0"), start + 48
        if tag == b"embedding":
            content[start : start + size] = repeated(rows.ljust(size), len(rows))
        elif period := periods.get(tag):
            middle = start + size // period // 2 * period
            content[start : start + size] = repeated(content[middle:][:period].ljust(size), period)
        start += size
    write_sealed("cut.bin", bytes(content[:32]), bytes(content[32:]))
    kaeshi(f"{rewrite} --weights cut.bin --out weights.bin")
    Path("cut.bin").unlink()


def make_checkpoint():
    kill_halfway(STREAM)


def make_games():
    tried = [[{"move": "c3", "comment": "続き"}, {"move": "d3"}], [{"move": "c5"}]]
    games = [
        game("f5d6", "Ann", "Kaeshi 4", "2026", seat="black", level=4, continuations=tried),
        game(f"{XOT_LIKE}e3", "Lévy", "Ann", "2025", dealt_moves=8),
        game(f"{XOT_LIKE}d3", "Bob", "Lévy", "2025", dealt_moves=0),
    ]
    Path("games.json").write_text(kaeshi("convert - --to json", json.dumps(games)))
    for form in ("sgf", "pgn"):
        Path(f"games.{form}").write_text(kaeshi(f"convert games.json --to {form}"))
    for form in ("json", "sgf", "ggf"):
        kaeshi(f"review '{ENDING}' {OWN} --annotate reviewed.{form}")
    Path("positions.txt").write_text(
        kaeshi(f"convert {FULL_GAME} --to board --every-position --empties 7-10 --trace")
    )


def make_human_model():
    """It knows openings only from games of several years."""
    openings = ["f5d6c3d3c4", "f5d6c3d3c4", "f5f6e6f4", FULL_GAME]
    games = [game(moves, "Ann", "Bob", year) for moves in openings for year in ("2020", "2021")]
    games += [game(WIPE_OUT, "Bob", "Eve", "2022"), game(EARLY_PASS, "Eve", "Ann", "2022")]
    kaeshi("train human scores - --out human.bin --epochs 2 --threads 1", json.dumps(games))
    shutil.rmtree("scores")


def make_book():
    flags = f"--book small.book --depth 4 --weights weights.bin {SMALL}"
    kaeshi(f"book build --positions 20 {flags}")
    kaeshi(f"book learn {FULL_GAME} --plies 6 {flags}")
    kaeshi(f"book deepen '{SEVEN_EMPTIES}' {flags}")


def write_wthor(folder, players):
    """One game, between the first two of `players`."""

    def header(games, names, year):
        return struct.pack("<4BIHH4B", 20, 25, 1, 1, games, names, year, 8, 0, 24, 0)

    def write_names(name, width, names):
        records = b"".join(each.encode("latin-1").ljust(width, b"\0") for each in names)
        Path(folder, name).write_bytes(header(0, len(names), 0) + records)

    Path(folder).mkdir()
    write_names("WTHOR.JOU", 20, ["???", *players])
    write_names("WTHOR.TRN", 26, ["", "Café Open"])
    record = struct.pack("<3H2B60s", 1, 1, 2, 40, 38, bytes([56, 66, 65, 46]))
    Path(folder, "WTH_2021.wtb").write_bytes(header(1, 0, 2021) + record)


def archive(command, *games, typed=""):
    return kaeshi(f"{command} {DB}", json.dumps(games) if games else typed)


def import_games():
    archive("archive import games.json")
    looks_dealt = game(f"{XOT_LIKE}f6", "Eve", "Bob", "2024")
    archive("archive import -", looks_dealt, game(ENDING, "Eve", "Bob", "2023", event="Club night"))
    write_wthor("wthor", ["Zoë", "Bob", "Eve"])
    archive("archive import wthor")
    shutil.rmtree("wthor")
    write_wthor("older-wthor", ["Zoë", "Bob"])
    archive("archive import -", game(WIPE_OUT, "Bob", "Ann", "2021-05", comment="Taken back"))
    archive("archive unimport 4")


def save_games():
    review = f"archive review --depth 2 {OWN}"
    archive(f"archive review - --depth 8 {OWN}", game(ENDING, "Bob", "山田", "2026-01-02"))
    archive(f"{review} - --dealt 2", game(WIPE_OUT, "Ann", "Kaeshi 4", "2026", seat="black"))
    archive(f"{review} --tournament 'Club night'")
    archive("practice side 1 white")
    archive("practice me Ann")
    archive("archive save games.json --title '勝ち筋 <i>'")
    archive("archive delete 6")
    archive("archive delete 5")
    archive("archive empty-bin 2")
    archive(f"archive save '{SEVEN_EMPTIES} f1b1' --title Waiting")
    # Only the page leaves games in the queue, and deepens the user's own book.
    send_as_the_page("queue_saved", SMALL)
    start = json.loads(kaeshi(f"convert '{SEVEN_EMPTIES} h6' --to json"))
    flags = f"--book small.book --weights weights.bin {SMALL}"
    send_as_the_page("book_deepen", flags, game=start, seconds=5)


def practise():
    archive("practice add f5d6c3 --color black --name 虎")
    archive("practice add f5d6c3d3c4 --color black")
    archive("practice add f5f6e6f4 --color white --name Removed")
    archive("practice remove 3")
    archive(f"practice drill repertoire --count 1 --seed 1 {OWN}", typed="c3\n")
    archive(f"practice drill mistakes --count 1 --seed 1 {OWN}", typed="answer\nquit\n")
    archive(f"practice puzzles --empties 6 --count 1 --seed 5 {OWN}", typed="answer\nquit\n")
    themed = f"practice themed --from saved --theme access --count 1 --seed 1 {OWN}"
    archive(themed, typed="answer\nquit\n")
    fix_what_is_due("archive.db")


def make_shards():
    for job in JOBS:
        for shard in (1, 2):
            kaeshi(f"{job} --shard {shard}/2")
        keep_the_first_result(f"{job.split()[-1]}/shard-2-of-2.tsv")


make_files(
    Path(__file__).parent,
    (
        make_weights,
        make_checkpoint,
        make_games,
        make_human_model,
        make_book,
        import_games,
        save_games,
        practise,
        make_shards,
    ),
    packed=("weights.bin", "streamed.bin.checkpoint", "human.bin"),
)
