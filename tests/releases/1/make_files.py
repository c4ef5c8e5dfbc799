"""Made files/ and commands.txt, with release 1 as KAESHI_BIN. They must never be made again."""

import json
import random
import subprocess
from pathlib import Path

from record_answers import FIT, MATCH, REVIEW, SELFPLAY, SOLVE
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
    kill_halfway(FIT)


def make_archive():
    def archive(command, stdin=""):
        return kaeshi(f"{command} --db archive.db", stdin)

    archive("archive import games.json")
    archive("archive save - --title '勝ち筋 <i>'", json.dumps(STUDY))
    game, review = kaeshi(f"convert '{ENDING}' --to json"), kaeshi(f"review '{ENDING}' --json")
    # Only the page can store a review.
    send_as_the_page("save_game", title="Ending", game=json.loads(game), review=json.loads(review))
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
    fix_what_is_due("archive.db")


def make_books():
    kaeshi("book build --book small.book --positions 30 --depth 4 --threads 1")
    kaeshi(f"book learn {FULL_GAME} --book small.book --plies 10 --depth 4 --threads 1")
    kaeshi("book export edax.dat --book small.book")


def make_shards():
    for job in (SOLVE, REVIEW, MATCH, SELFPLAY):
        for shard in (1, 2):
            kaeshi(f"{job} --shard {shard}/2")
    keep_the_first_result("solve-job/shard-2-of-2.tsv")


make_files(
    Path(__file__).parent,
    (make_games, make_weights, make_checkpoint, make_archive, make_books, make_shards),
    packed=("weights.bin", "fitted.bin.checkpoint"),
)
