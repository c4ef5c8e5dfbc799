import collections
import random
import re
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from mock_engine import Board
from support import EARLY_PASS, FULL_GAME, KAESHI, SEVEN_EMPTIES, WINE, WIPE_OUT, json_lines, run

# Two of them transpose, and the third is the mirror image of the first.
OPENINGS = ["f5d6c3d3c4", "f5d6c4d3c3", "e6f4c3c4d3"]
GAMES = [FULL_GAME, EARLY_PASS, WIPE_OUT, *OPENINGS, FULL_GAME]


def walk(transcript):
    """Each board with its ply and the move that follows, by the mock engine's rules."""
    board, rows = Board(), []
    for ply, move in enumerate([*re.findall("..", transcript), None]):
        if move and not board.moves():
            rows.append((f"{''.join(board.cells)} {board.side}", ply, "pass"))
            board.play("pa")
        rows.append((f"{''.join(board.cells)} {board.side}", ply, move))
        if move:
            board.play(move)
    return rows


ROWS = [(number, *row) for number, game in enumerate(GAMES, 1) for row in walk(game)]
BOARDS = [board for _, board, _, _ in ROWS]


def least_image(board):
    rows, images = re.findall(".{8}", board), []
    for _ in range(4):
        rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
        images += [rows, rows[::-1]]
    return "".join(min(images)) + board[-1]


def convert(*flags, to="board", games=GAMES):
    done = run("convert", "-", "--to", to, "--every-position", *flags, stdin="\n".join(games))
    assert done.returncode == 0, done.stderr
    return done.stdout


def boards(*flags, **options):
    return convert(*flags, **options).splitlines()


class EveryPositionTest(unittest.TestCase):
    def test_every_position_in_order(self):
        self.assertIn("pass", [move for *_, move in ROWS])
        self.assertEqual(boards(), BOARDS)

    def test_each_format_reads_back_as_the_same_positions(self):
        for to in ["board", "transcript", "ggf", "sgf", "pgn", "json"]:
            for flags in [[]] if to == "ggf" else [[], ["--trace"]]:
                with self.subTest(to=to, flags=flags):
                    done = run("convert", "-", "--to", "board", stdin=convert(*flags, to=to))
                    self.assertEqual((done.returncode, done.stdout.splitlines()), (0, BOARDS))

    def test_unique_keeps_the_first_of_each(self):
        distinct = list(dict.fromkeys(BOARDS))
        self.assertEqual(boards("--unique"), distinct)
        firsts = {}
        for board in BOARDS:
            firsts.setdefault(least_image(board), board)
        self.assertLess(len(firsts), len(distinct))
        self.assertEqual(boards("--unique", "--up-to-symmetry"), list(firsts.values()))

    def test_a_range_of_empties(self):
        for text, wanted in [("55", [55]), ("5-9", range(5, 10)), ("9-5", range(5, 10))]:
            expected = [board for board in BOARDS if board.count("-") in wanted]
            self.assertEqual(boards("--empties", text), expected)

    def test_json_and_comments_say_where_a_position_is_from(self):
        lines = json_lines(convert(to="json"))
        self.assertEqual([(x["game"], x["board"], x["ply"], x["played"]) for x in lines], ROWS)
        scores = [(x["board"][-1], x["final_score"]) for x in lines if x["game"] == 3]
        self.assertEqual(set(scores), {("X", 64), ("O", -64)})
        self.assertEqual({x["final_score"] for x in lines if x["game"] == 2}, {None})
        traced = [f"{board} % game {game}, ply {ply}" for game, board, ply, _ in ROWS]
        self.assertEqual(boards("--trace"), traced)

    def test_a_trace_names_the_file_and_counts_bad_games(self):
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "games.txt")
            file.write_text(f"f5f5\n{FULL_GAME}\n", encoding="utf-8")
            flags = ["--to", "board", "--every-position", "--empties", 7, "--trace"]
            done = run("convert", file, *flags)
        self.assertEqual(done.returncode, 1)
        self.assertEqual(done.stdout, f"{SEVEN_EMPTIES} % {file}, game 2, ply 53\n")

    def test_sampling_is_even_and_follows_the_seed(self):
        games = [WIPE_OUT] * 400
        for flags in (["--sample", 0.3], ["--per-game", 3]):
            drawn = boards(*flags, "--seed", 1, games=games)
            counts = collections.Counter(drawn)
            self.assertEqual(len(counts), 10)
            self.assertTrue(all(85 < count < 155 for count in counts.values()), counts)
            self.assertEqual(boards(*flags, "--seed", 1, games=games), drawn)
            self.assertNotEqual(boards(*flags, "--seed", 2, games=games), drawn)
        self.assertEqual(len(drawn), 3 * len(games))

    def test_without_a_seed_a_draw_names_the_one_that_it_used(self):
        command = ["convert", FULL_GAME, "--to", "board", "--every-position"]
        self.assertEqual(run(*command).stderr, "")
        for flags in (["--sample", 0.5], ["--per-game", 9]):
            done = run(*command, *flags)
            self.assertRegex(done.stderr, r"--seed \d+")
            again = run(*command, *flags, "--seed", re.search(r"\d+", done.stderr)[0])
            self.assertEqual((again.stdout, again.stderr), (done.stdout, ""))

    def test_a_repeated_position_gets_one_chance_in_a_unique_sample(self):
        drawn = boards("--unique", "--sample", 0.5, "--seed", 1, games=[FULL_GAME] * 30)
        self.assertTrue(15 < len(drawn) < 45, len(drawn))

    def test_a_game_on_a_pipe_is_answered_before_the_next(self):
        command = [KAESHI, "convert", "-", "--to", "board", "--every-position", "--empties", "7"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        with subprocess.Popen(command, **pipes) as process:
            print(FULL_GAME, file=process.stdin, flush=True)
            self.assertEqual(process.stdout.readline(), SEVEN_EMPTIES + "\n")

    def test_refusals(self):
        for to, *flags, cause in [
            ("board", "--unique", "--every-position"),
            ("board", "--every-position", "--up-to-symmetry", "--unique"),
            ("board", "--every-position", "--empties", "10-65", "a range such as"),
            ("board", "--every-position", "--empties", "10-", "a range such as"),
            ("board", "--every-position", "--sample", 5, "from 0 to 1"),
            ("wthor", "--every-position", "whole games"),
            ("ggf", "--every-position", "--trace", "cannot hold"),
        ]:
            done = run("convert", "f5", "--to", to, *flags)
            self.assertEqual((done.returncode, done.stdout), (2, ""), flags)
            self.assertIn(cause, done.stderr)


def analyze(positions, *flags, command="analyze"):
    done = run(command, "-", "--json", *flags, stdin="\n".join(positions))
    assert done.returncode == 0, done.stderr
    return [{**line, "seconds": 0} for line in json_lines(done.stdout)]


class LabelTest(unittest.TestCase):
    positions = BOARDS[: len(walk(FULL_GAME))]

    def test_solve_empties_holds_at_any_depth(self):
        late = self.positions[-16:]
        truth = analyze(late, command="solve")
        for depth in (0, 2):
            lines = analyze(late, "--depth", depth, "--solve-empties", 10)
            for line, solved in zip(lines, truth, strict=True):
                self.assertEqual(line["exact"], line["board"].count("-") <= 10, line)
                if line["exact"]:
                    self.assertEqual(line["score"], solved["score"])

    def test_an_independent_result_is_that_of_the_position_alone(self):
        for positions, *flags in [
            (self.positions, "--depth", 4, "--all-moves", "--solve-empties", 13),
            (self.positions[30:36], "--depth", 11, "--hash", 8),
            (self.positions[10:20], "--nodes", 5000),
        ]:
            with self.subTest(flags):
                labels = analyze(positions, *flags, "--independent", "--threads", 1)
                self.assertNotEqual(analyze(positions, *flags, "--threads", 1), labels)
                shuffled = random.Random(1).sample(labels * 2, 2 * len(labels))
                again = [line["board"] for line in shuffled]
                self.assertEqual(analyze(again, *flags, "--independent", "--threads", 3), shuffled)
                for line in shuffled[:3]:
                    self.assertEqual(analyze([line["board"]], *flags, "--threads", 1), [line])

    def test_independent_solutions_agree_to_the_node(self):
        late, flags = self.positions[-16:], {"command": "solve"}
        forwards = analyze(late, "--independent", "--threads", 1, **flags)
        backwards = analyze(late[::-1], "--independent", "--threads", 2, **flags)
        self.assertEqual(backwards[::-1], forwards)

    def test_shards_give_the_same_independent_labels(self):
        flags = ["--depth", 3, "--solve-empties", 8, "--independent"]
        with tempfile.TemporaryDirectory() as folder:
            file, job = Path(folder, "positions.txt"), Path(folder, "job")
            file.write_text("\n".join(self.positions), encoding="utf-8")
            for shard in ("1/2", "2/2"):
                run("analyze", file, *flags, "--shard", shard, "--out", job)
            merged = [{**line, "seconds": 0} for line in json_lines(run("merge", job).stdout)]
            refused = run("analyze", file, *flags[:-1], "--shard", "1/2", "--out", job)
        self.assertEqual(merged, analyze(self.positions, *flags))
        self.assertEqual(refused.returncode, 1)
        self.assertRegex(refused.stderr, "--hash|--independent")

    @unittest.skipIf(WINE, "needs Unix signals")
    def test_an_interrupt_leaves_no_label_that_was_cut_short(self):
        command = [KAESHI, "analyze", "-", "--depth", "60", "--independent", "--json"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen([*command, "--threads", "2"], **pipes, encoding="utf-8") as process:
            self.addCleanup(process.kill)
            print(f"{SEVEN_EMPTIES};\nf5\nf5d6\nf5f6", file=process.stdin, flush=True)
            self.assertIn('"exact":true', process.stdout.readline())
            time.sleep(0.1)  # for the next searches to begin
            process.send_signal(signal.SIGINT)
            self.assertEqual(process.stdout.read(), "")

    def test_a_time_limit_cannot_be_independent(self):
        self.assertIn("warning", run("analyze", "f5", "--independent", "--time", 0.01).stderr)
        self.assertEqual(run("analyze", "f5", "--independent", "--depth", 1).stderr, "")
        solved = run("analyze", SEVEN_EMPTIES, "--independent", "--solve-empties", 7)
        self.assertEqual((solved.returncode, solved.stderr), (0, ""))
        timed = run("analyze", "-", "--independent", "--time", 0.01, stdin="f5\nf5d6\n")
        self.assertEqual(timed.stderr.count("warning"), 1)


if __name__ == "__main__":
    unittest.main()
