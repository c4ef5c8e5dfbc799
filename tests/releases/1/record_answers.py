"""record_answers.py [SCENARIO...] writes what KAESHI_BIN answers into answers.jsonl."""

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

FIT = "train fit few --weights weights.bin --out fitted.bin --epochs 2"
SOLVE = f"solve problems.obf {OWN} --out solve-job"
REVIEW = f"review reviewed.json --depth 2 {OWN} --out review-job"
MATCH = f"match {PLAYER} {PLAYER} --games 4 --seed 1 --weights weights.bin --out match-job"
SELFPLAY = "train selfplay selfplay-job --batches 2 --games 1 --threads 1 --weights weights.bin"

SCENARIOS = {
    "weights_scores": [static("weights.bin", **WEIGHTS)],
    # The cut margins and the ranker show only in node counts.
    "weights_nodes": [
        values(f"analyze - --depth 7 --json {OWN}", "seconds", stdin=prefixes(15, 28), **WEIGHTS),
        values(f"solve - --json {OWN}", "seconds", stdin=prefixes(43, 46, 49)),
        values(f"analyze - --nodes 99000000 --json {OWN}", "seconds", stdin=prefixes(43)),
    ],
    "training_batch": [
        # At a low rate, the result does not depend on how the fit groups its steps.
        step("train fit data --weights weights.bin --out fitted.bin --rate 0.2", **WEIGHTS),
        static("fitted.bin", tolerance=0.05),
    ],
    "checkpoint": [
        step(
            FIT,
            unpack=["weights.bin", "fitted.bin.checkpoint"],
            stderr=r"(?s)^(?!.*1 of 2).*2 of 2",
        ),
        static("fitted.bin", tolerance=0.1),
    ],
    "book": [
        values("book verify --json --book small.book"),
        values("book show - --json --book small.book", stdin=prefixes(*range(1, 12))),
        step(f"book learn f5f4e3f6d3 --book small.book --depth 2 {SMALL}"),
        values(f"book show {FULL_GAME[:16]} --json --book small.book"),
        keys("book verify --json --book small.book"),
    ],
    "edax_book": [
        step("book import edax.dat --book new.book"),
        values("book show - --json --book new.book", stdin=prefixes(1, 2, 5, 8)),
    ],
    "imported_games": [
        values(f"archive search --json {DB}"),
        values(f"archive search --player Ann --color black --since 2021 --json {DB}"),
        values(f"archive export --to json {DB}"),
        values(f"archive moves f5 --json {DB}", "book", "score"),
        values(f"archive import games.json --json {DB}"),
        values(f"archive import - --json {DB}", stdin="f5f4e3"),
        values(f"archive moves f5 --json {DB}", "book", "score"),
    ],
    "saved_games": [
        values(f"archive list --json {DB}"),
        values(f"archive open 1 {DB}"),
        values(f"archive open 2 --review {DB}"),
        # The number of a deleted game is not used again.
        values(f"archive save f5f4 --json {DB}", "saved", "saved_at"),
        values(f"archive open 2 --review {DB}"),
    ],
    "practice": [
        values(f"practice lines --json {DB}"),
        values(f"practice games --json {DB}"),
        values(f"practice status --json {DB}"),
        step(f"practice drill mistakes {SMALL} {DB}", stdin="a7\n", stdout="found 1 of 1"),
        values(f"practice status --json {DB}", "next_due"),
    ],
    "game_files": [
        *(values(f"convert games.{form} --to json") for form in ("json", "ggf", "sgf", "pgn")),
        *(text(f"convert games.{form} --to transcript") for form in ("transcript", "wthor")),
        *(values(f"convert reviewed.{form} --to json") for form in ("json", "ggf", "sgf")),
        text("convert games.board problems.obf --to board"),
    ],
    "finished_shards": [values(f"merge {job}-job") for job in ("review", "match", "selfplay")],
    "resumed_shards": [
        values("merge solve-job", status=1),
        *(step(f"{job} --shard 2/2", **WEIGHTS) for job in (SOLVE, REVIEW, MATCH, SELFPLAY)),
        values("merge solve-job", *EFFORT, "move"),
    ],
    "json_keys": [
        values("perft 4 --json", "seconds"),
        values(f"solve '{SEVEN_EMPTIES}' --all-moves --json {SMALL}", *EFFORT),
        values(f"solve '{SEVEN_EMPTIES}' --wld --json {SMALL}", *EFFORT, "score"),
        keys(f"analyze f5d6 --depth 2 --all-moves --json {SMALL}"),
        # Among equal moves, the weights decide which is called the best.
        values(f"review reviewed.json --json {SMALL}", *EFFORT, "best_line", "best_move"),
        keys("book show f5d6c3d3c4 --json"),
        keys(f"bench --positions 1 --depth 2 --empties 8 --json {SMALL}"),
        keys(f"practice puzzles --empties 5 --count 1 --seed 1 --json {SMALL}"),
        keys(f"match {PLAYER} {PLAYER} --games 2 --seed 1 --json"),
    ],
    "exit_statuses": [
        step("--version", stdout=r"\d+\.\d+\.\d+.*(portable|avx|neon)"),
        text("convert - --to transcript", stdin="f5d6\n\nf5a1\n\nc4\n", status=1, stderr="line 3"),
        step("solve", status=2),
    ],
    "nboard": [
        step(
            f"nboard {SMALL}",
            stdin=f"nboard 2\nset depth 4\nset contempt 0\nset game {SEVEN_EMPTIES}\n{commands}\n",
            stdout=f"(?s)^set myname Kaeshi\n.*{answer}",
        )
        for commands, answer in (
            ("go", r"=== F1/4\.0*/[\d.]+\n"),
            ("hint 2", r"search F1\S* 4\.0* 0 100%\nsearch A7\S* -2\.0* 0 100%\n"),
            ("move H6/-10/1\nanalyze", r"analysis 1 10\.0*\n.*analysis 0 -4\.0*\n"),
            ("learn", "learned\n"),
            ("ping 7\nquit", "pong 7\n"),
        )
    ],
    "gtp": [
        text(
            f"gtp --depth 4 {SMALL}",
            stdin="1 protocol_version\nname\nlist_games\nset_game Othello\nboardsize 8\nkomi 0\n"
            "clear_board\ntime_settings 60 0 0\ntime_left b 50 0\nplay b f5\nundo\n"
            "loadsgf reviewed.sgf 1\nreg_genmove w\ngenmove w\nloadsgf reviewed.sgf\nfinal_score\n"
            "known_command showboard\nknown_command version\nknown_command list_commands\n"
            "known_command gogui-interrupt\nquit\n",
        )
    ],
}


if __name__ == "__main__":
    record_answers(Path(__file__).parent, SCENARIOS)
