"""record_answers.py [SCENARIO...] writes what KAESHI_BIN answers into answers.jsonl."""

import json
from pathlib import Path

from release_answers import (
    DB,
    EFFORT,
    OWN,
    PLAYER,
    SMALL,
    WEIGHTS,
    keys,
    prefixes,
    record_answers,
    static,
    step,
    text,
    values,
)
from support import FULL_GAME, SEVEN_EMPTIES

NO_BOOK = f"--no-book {SMALL}"
SEARCH = f"--weights weights.bin {SMALL}"
# At this rate the checkpoint packs well.
STREAM = (
    "train stream --weights weights.bin --out streamed.bin --stages 2 --games 1 --rate 0 "
    "--threads 1"
)
JOBS = [
    f"analyze positions.txt --depth 2 --solve-empties 10 --independent --book small.book {SEARCH} "
    "--out analyze-job",
    f"generate --games 4 --depth 1 --temperature 2 --plies 2 --seed 1 {OWN} --out generate-job",
    f"review games.json --depth 1 --dealt 2 {OWN} --out review-job",
]
EVERY_POSITION = f"convert {FULL_GAME} --every-position"
SIX_GAMES = "\n".join(
    json.dumps(
        {"format": "kaeshi-game", "version": 1, "start": SEVEN_EMPTIES, "moves": ["h6", "f1"]}
        | {"white": {"name": "Ann"}, "date": f"2026-01-0{day}"}
    )
    for day in range(1, 7)
)

SCENARIOS = {
    "weights_scores": [static("weights.bin", **WEIGHTS)],
    "checkpoint": [
        step(
            STREAM,
            unpack=["weights.bin", "streamed.bin.checkpoint"],
            stderr=r"(?s)^(?!.*1 of 2).*2 of 2",
        ),
        static("streamed.bin", tolerance=0.1),
    ],
    "human_model": [
        values(
            f"predict - --model human.bin --depth 1 --json {SEARCH}",
            "score",
            "expected_loss",
            "find_chance",
            stdin=f"f5d6\n\n{SEVEN_EMPTIES}",
            unpack=["weights.bin", "human.bin"],
            tolerance=0.02,
        ),
    ],
    "book": [
        values("book verify --json --book small.book"),
        values("book show - --json --book small.book", "opening", stdin=prefixes(1, 3, 6, 53)),
        step(f"book deepen '{SEVEN_EMPTIES} a7' --book small.book {SMALL}"),
        step(f"book popular games.json --book small.book --positions 3 --depth 1 {SMALL}"),
        keys(f"book show '{SEVEN_EMPTIES} a7' --json --book small.book"),
    ],
    "own_book": [
        step(f"book merge --from-app --book own.book {DB}"),
        values(f"book show '{SEVEN_EMPTIES} h6' --json --book own.book"),
        values("book verify --json --book own.book"),
    ],
    "imported_games": [
        values(f"archive imports --json {DB}"),
        values(f"archive export --to json {DB}"),
        values(f"archive search --leave-out dealt-games --json {DB}"),
        values(f"archive moves f5f4 --json {DB}"),
        values(f"archive moves f5f4 --leave-out dealt-moves --json {DB}"),
        # Only by the name file that it has kept can the archive tell that this one is older.
        values(f"archive import older-wthor --json {DB}", stderr="outdated"),
        step(f"archive unimport 2 {DB}"),
        values(f"archive search --json {DB}"),
    ],
    "saved_games": [
        values(f"archive list --json {DB}"),
        # The scores are stored, and the comments are worded afresh.
        values(f"archive open 1 --review {DB}", "comment"),
        values(f"archive open 2 --review {DB}", "comment"),
        values(f"archive open 4 {DB}"),
        values(f"archive report --json {DB}", "name"),
        # A game that is saved already is not saved again.
        values(f"archive save games.json --title '勝ち筋 <i>' --json {DB}", "saved_at"),
    ],
    "review_queue": [
        keys(f"archive review --depth 1 --json {NO_BOOK} {DB}", stdout=r"^\D*7,.*\n\D*4,"),
        values(f"archive list --json {DB}"),
    ],
    "bin": [
        values(f"archive bin --json {DB}"),
        *(step(f"archive restore {number} {DB}") for number in (1, 3, 5)),
        values(f"archive export --year 2021 --to json {DB}"),
        values(f"archive open 5 {DB}"),
        values(f"practice lines --json {DB}"),
        step(f"archive empty-bin {DB}"),
        values(f"archive bin --json {DB}"),
    ],
    "practice": [
        values(f"practice me --json {DB}"),
        values(f"practice games --json {DB}"),
        values(f"practice status --json {DB}"),
        step(f"practice drill themed {NO_BOOK} {DB}", stdin="f1\n", stdout="(?s)Eve vs.*1 of 1"),
        # A name goes with the side that brought it.
        step(f"practice side 1 none {DB}"),
        values(f"practice me --json {DB}"),
    ],
    "game_files": [
        *(values(f"convert games.{form} --to json") for form in ("json", "sgf", "pgn")),
        *(values(f"convert reviewed.{form} --to json") for form in ("json", "sgf", "ggf")),
        text("convert positions.txt --to board"),
        *(values(f"convert diagram.{form} --to json") for form in ("svg", "png")),
    ],
    # A job knows its weights by their ranker, forecast and policy too, which no score shows.
    "resumed_shards": [
        text("merge generate-job", status=1),
        *(step(f"{job} --shard 2/2", **WEIGHTS) for job in JOBS),
        values("merge analyze-job", *EFFORT, "move"),
        step("merge generate-job", stdout=r"^(\w+\n){4}$"),
        values("merge review-job"),
    ],
    "json_keys": [
        values(f"solve '{SEVEN_EMPTIES}' --independent --json {SMALL}", *EFFORT),
        keys(f"review reviewed.json --json {NO_BOOK}"),
        keys(f"analyze f5 --depth 1 --json --book small.book {SMALL}"),
        keys(f"predict {FULL_GAME[: 2 * 49]} --practical-try --json {SMALL}"),
        keys(f"generate --level 1 --seed 1 --json {NO_BOOK}"),
        keys(f"practice themed --from archive --count 1 --seed 1 --json {NO_BOOK} {DB}"),
        step(f"archive review - {NO_BOOK} --db new.db", stdin=SIX_GAMES),
        keys("archive report --player Ann --json --db new.db"),
        keys(f"match {PLAYER} --ladder --games 2 --seed 1 --json"),
        values(f"{EVERY_POSITION} --empties 7 --to json --trace"),
        text(f"{EVERY_POSITION} --empties 7-8 --unique --up-to-symmetry --to board --trace"),
    ],
    "protocols": [
        step(f"gtp --level 1 {NO_BOOK}", stdin="genmove b\n", stdout=r"(?i)^= (d3|c4|f5|e6)\n"),
        step(
            f"nboard --nodes 100000 {NO_BOOK}",
            stdin=f"nboard 2\nset game {SEVEN_EMPTIES}\ngo\n",
            stdout="=== F1/4",
        ),
    ],
}

if __name__ == "__main__":
    record_answers(Path(__file__).parent, SCENARIOS)
