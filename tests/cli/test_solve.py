"""solve, analyze, bench and perft."""

import os
import platform
import pty
import select
import shutil
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

from support import (
    EARLY_PASS,
    FULL_GAME,
    KAESHI,
    SEVEN_EMPTIES,
    SHARED_DATA,
    TIMEOUT,
    WIPE_OUT,
    json_lines,
    run,
    unless_sanitized,
)

SCORES = [("f1", 4), ("a7", -2), ("h7", -8), ("h6", -10), ("a5", -12), ("a6", -18)]
START = "-" * 27 + "OX------XO" + "-" * 27 + " X"


class CommandTest(unittest.TestCase):
    def results(self, *args, **options):
        done = run(*args, "--json", **options)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return json_lines(done.stdout)

    def assertHas(self, result, **expected):
        self.assertEqual({key: result[key] for key in expected}, expected)


class SolveTest(CommandTest):
    def test_a_board_and_the_game_that_leads_to_it(self):
        for text in (SEVEN_EMPTIES, FULL_GAME[:106]):
            (result,) = self.results("solve", text)
            self.assertHas(result, board=SEVEN_EMPTIES, move="f1", score=4, exact=True)
            self.assertIs(type(result["score"]), int)
            self.assertGreater(result["nodes"], 0)
            self.assertGreaterEqual(result["seconds"], 0)
            self.assertNotIn("moves", result)

    def test_the_variation_plays_out_to_the_score(self):
        (result,) = self.results("solve", SEVEN_EMPTIES)
        line = "".join(move for move in result["pv"] if move != "pass")
        (end,) = self.results("solve", FULL_GAME[:106] + line)
        self.assertHas(end, move=None, pv=[], score=4 if end["board"].endswith("O") else -4)

    def test_all_moves_best_first_on_both_paths(self):
        for cpu in ("portable", ""):
            (result,) = self.results("solve", SEVEN_EMPTIES, "--all-moves", env={"KAESHI_CPU": cpu})
            self.assertEqual([(move["move"], move["score"]) for move in result["moves"]], SCORES)
            self.assertTrue(all(move["exact"] for move in result["moves"]))

    def test_wld_calls_only_the_true_score_exact(self):
        (result,) = self.results("solve", SEVEN_EMPTIES, "--wld", "--all-moves")
        self.assertHas(result, move="f1", outcome="win")
        for move in result["moves"][1:]:
            self.assertEqual(move["outcome"], "loss")
            self.assertTrue(dict(SCORES)[move["move"]] <= move["score"] < 0)
            self.assertTrue(not move["exact"] or move["score"] == dict(SCORES)[move["move"]])

    def test_a_pass_and_a_finished_game(self):
        (passing,) = self.results("solve", "XO" + "-" * 62 + " O")
        self.assertHas(passing, move="pass", score=-64, exact=True, pv=["pass", "c1"])
        (over,) = self.results("solve", WIPE_OUT, "--all-moves")
        self.assertHas(over, move=None, score=-64, exact=True, moves=[])

    def test_short_and_long_solves_side_by_side_come_in_order(self):
        empties = [14, 3, 21, 9, 16, 1, 21, 21, 5, *range(15, 0, -1)]
        games = "".join(f"{FULL_GAME[: 120 - 2 * count]}\n\n" for count in empties)
        alone, together = (
            [(result["board"], result["score"]) for result in results]
            for results in (self.results("solve", "-", "--threads", n, stdin=games) for n in "13")
        )
        self.assertEqual([board.count("-") for board, _ in together], empties)
        self.assertEqual(together, alone)

    def test_the_table_for_people(self):
        done = run("solve", "-", stdin=f"{SEVEN_EMPTIES}; F1:+4;\n" * 2)
        self.assertRegex(done.stdout, r"\n +2 +7 +f1 +\+4 +exact ")
        self.assertRegex(done.stdout, r"\n2 positions, .* 2 of 2 agree")

    def test_a_bad_line_is_named_and_the_others_are_solved(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "mixed.obf"
            path.write_text(f"{SEVEN_EMPTIES};\n{SEVEN_EMPTIES[3:]};\n{SEVEN_EMPTIES};\n")
            done = run("solve", path, "--json")
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, r"mixed\.obf: line 2\b")
        self.assertEqual([result["score"] for result in json_lines(done.stdout)], [4, 4])

    def test_wrong_scores_in_a_problem_fail_and_do_not_guide_the_search(self):
        (plain,) = self.results("solve", SEVEN_EMPTIES, "--threads", 1)
        for scores in ("F1:+6", "A7:+4", "A7:-2", "A6:+20; F1:+4"):
            done = run("solve", "-", "--json", "--threads", 1, stdin=f"{SEVEN_EMPTIES}; {scores};")
            self.assertEqual(done.returncode, 1, scores)
            self.assertRegex(done.stderr, "line 1.* but the solver finds")
            self.assertHas(json_lines(done.stdout)[0], move="f1", score=4, nodes=plain["nodes"])

    def test_a_problem_is_checked_as_far_as_it_was_solved(self):
        for scores, flags, status in [
            ("F1:+4; A7:-4", [], 0),
            ("F1:+4; A7:-4", ["--all-moves"], 1),
            ("F1:+4; A7:-2", ["--all-moves", "--wld"], 0),
            ("F1:-4", ["--wld"], 1),
        ]:
            done = run("solve", "-", *flags, stdin=f"{SEVEN_EMPTIES}; {scores};")
            self.assertEqual(done.returncode, status, (scores, flags))

    def test_a_problem_may_name_any_of_the_moves_that_tie(self):
        board = self.results("solve", FULL_GAME[:112])[0]["board"]
        self.results(
            "solve", "-", stdin="".join(f"{board}; {m}:+18;\n" for m in ("B1", "A5", "H7"))
        )

    def test_public_problems(self):
        path = SHARED_DATA / "problems" / "fforum-1-19.obf"
        if not path.exists():
            self.skipTest("no public data")
        results = self.results("solve", path, "--all-moves")
        self.assertEqual(len(results), 19)
        self.assertHas(results[0], move="g8", score=18)

    def test_wrong_usage_and_impossible_requests(self):
        for args, status, words in [
            (["solve"], 2, "INPUT"),
            (["solve", START, "--threads", 0], 2, "--threads"),
            (["analyze", START, "--time", "nan"], 2, "--time"),
            (["analyze", START, "--lines", 2, "--all-moves"], 2, "excludes"),
            (["solve", START, "--hash", 2_000_000_000], 1, "cannot allocate"),
            (["solve", START, "--weights", "no-such.weights"], 1, "no-such.weights"),
            (["solve", "no-such.obf"], 1, "no-such.obf"),
        ]:
            done = run(*args)
            self.assertEqual((done.returncode, done.stdout), (status, ""), args)
            self.assertIn(words, done.stderr)


class InterruptTest(CommandTest):
    def start(self, *args, stderr=subprocess.PIPE):
        process = subprocess.Popen(
            [KAESHI, *args, "-", "--json"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=stderr,
            text=True,
            env={**os.environ, "TERM": "xterm"},
            # A test run in the background would otherwise hand down an ignored SIGINT.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.addCleanup(process.kill)
        return process

    def interrupt_once_progress_shows(self, *args):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        process = self.start(*args, stderr=terminal)
        process.stdin.write(f"{SEVEN_EMPTIES}\n{START}\n{SEVEN_EMPTIES}\n")
        process.stdin.close()
        shown = b""
        while b"#2: " not in shown:
            self.assertTrue(select.select([screen], [], [], TIMEOUT)[0], "no progress was shown")
            shown += os.read(screen, 1000)
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(TIMEOUT), -signal.SIGINT)
        with process.stdout:
            return json_lines(process.stdout.read())

    def test_solve_leaves_only_finished_results(self):
        (result,) = self.interrupt_once_progress_shows("solve")
        self.assertHas(result, score=4, exact=True)

    def test_analyze_also_prints_what_it_has(self):
        results = self.interrupt_once_progress_shows("analyze", "--time", "10000")
        self.assertEqual([result["exact"] for result in results], [True, False])

    def test_it_answers_a_pipe_line_by_line_and_can_be_stopped_while_waiting(self):
        process = self.start("solve")
        for _ in range(2):
            process.stdin.write(SEVEN_EMPTIES + ";\n")
            process.stdin.flush()
            self.assertTrue(select.select([process.stdout], [], [], TIMEOUT)[0], "no answer")
            self.assertHas(json_lines(process.stdout.readline())[0], score=4)
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(TIMEOUT), -signal.SIGINT)
        process.communicate()


class AnalyzeTest(CommandTest):
    def test_depth_zero_is_the_static_evaluation(self):
        (result,) = self.results("analyze", "f5d6", "--depth", 0)
        self.assertHas(result, move=None, depth=0, exact=False, pv=[])

    def test_one_thread_and_a_depth_repeat_to_the_node_on_either_path(self):
        args = ("analyze", "f5d6c3d3c4", "--depth", 9, "--threads", 1, "--lines", 3)
        (first,), (second,) = (
            self.results(*args),
            self.results(*args, env={"KAESHI_CPU": "portable"}),
        )
        self.assertEqual({**first, "seconds": 0}, {**second, "seconds": 0})
        self.assertHas(first, depth=9, exact=False, proof="estimate")
        self.assertEqual(len(first["moves"]), 3)

    def test_each_limit_ends_it(self):
        for limit in ([], ["--time", 0.05], ["--nodes", 5000]):
            (result,) = self.results("analyze", EARLY_PASS, *limit)
            self.assertHas(result, move="pass", exact=False)

    def test_it_solves_what_it_can(self):
        (result,) = self.results("analyze", SEVEN_EMPTIES, "--time", TIMEOUT)
        self.assertHas(result, move="f1", score=4, exact=True, depth=7)


class MeasureTest(CommandTest):
    def test_perft(self):
        self.assertEqual(self.results("perft", 9)[-1], {"depth": 9, "leaves": 3_005_288})

    def test_the_signature_is_pinned(self):
        """Only a commit that means to change the search or the weights may change this number."""
        self.assertIn("signature 87812634\n", run("bench").stdout)

    def test_the_signature_depends_on_the_positions_and_not_on_the_path(self):
        small = ("bench", "--positions", 3, "--empties", 14, "--depth", 6)
        total = self.results(*small)[-1]["nodes"]
        self.assertIn(f"signature {total}\n", run(*small, env={"KAESHI_CPU": "portable"}).stdout)
        self.assertNotEqual(self.results(*small, "--seed", 2)[-1]["nodes"], total)
        self.assertNotIn("signature", run(*small, "--threads", 2).stdout)

    def test_the_version_names_the_path(self):
        self.assertIn("(portable)", run("--version", env={"KAESHI_CPU": "portable"}).stdout)

    @unless_sanitized("it uses qemu")
    def test_it_runs_on_a_baseline_x86_64(self):
        if platform.machine() != "x86_64" or not shutil.which("qemu-x86_64"):
            self.skipTest("needs x86-64 and qemu-user")
        for args, words in [
            (["--version"], "(portable)"),
            (["solve", FULL_GAME[:92], "--json"], '"exact":true'),
            (["analyze", "f5d6", "--depth", "6", "--json"], '"depth":6'),
        ]:
            emulated = ["qemu-x86_64", "-cpu", "qemu64", KAESHI, *args]
            self.assertIn(words, subprocess.check_output(emulated, text=True, timeout=TIMEOUT))
