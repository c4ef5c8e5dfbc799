import os
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from mock_engine import Board
from support import EARLY_PASS, FULL_GAME, KAESHI, SEVEN_EMPTIES, TIMEOUT, WIPE_OUT, json_lines, run

MOCK = Path(__file__).with_name("mock_engine.py").resolve()
RHINO = shutil.which("gtp-rhino", path=os.environ.get("PATH", "") + os.pathsep + "/usr/games")


def kaeshi(protocol, depth):
    return shlex.join([KAESHI, protocol, "--depth", str(depth), "--threads", "1", "--hash", "1"])


def mock(protocol, behaviour="first", *log):
    return shlex.join([sys.executable, "-S", str(MOCK), protocol, behaviour, *map(str, log)])


class MatchTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.log = self.folder / "log"

    def match(self, *args, status=0):
        done = run("match", *args, "--name1", "one", "--name2", "two", "--json")
        self.assertEqual(done.returncode, status, done.stderr)
        self.stderr = done.stderr
        *games, summary = json_lines(done.stdout)
        return games, summary

    def assert_played_out(self, games, summary):
        for game in games:
            board = Board(*game["start"].split()).replay(game["moves"])
            self.assertTrue(board.over(), game)
            lead = board.black_lead()
            self.assertEqual(game["margin"], lead if game["black"] == "one" else -lead)
        margins = [game["margin"] for game in games]
        counts = [sum(m > 0 for m in margins), margins.count(0), sum(m < 0 for m in margins)]
        self.assertEqual([summary[key] for key in ("wins", "draws", "losses")], counts)
        self.assertAlmostEqual(summary["mean_margin"], sum(margins) / len(games), 3)
        self.assertAlmostEqual(
            summary["percent"], 100 * (counts[0] + counts[1] / 2) / len(games), 3
        )

    def commands(self):
        return self.log.read_text(encoding="utf-8").splitlines()

    def assert_engines_are_gone(self):
        pids = [int(line.split()[1]) for line in self.commands() if line.startswith("pid ")]
        self.assertTrue(pids)
        for pid in pids:
            self.assertRaises(ProcessLookupError, os.kill, pid, 0)

    def test_one_seed_repeats_ten_openings_with_both_colours(self):
        args = [kaeshi("nboard", 2), kaeshi("gtp", 1), "--games", 20, "--concurrency", 2]
        games, summary = self.match(*args, "--seed", 7)
        self.assert_played_out(games, summary)
        self.assertEqual([game["game"] for game in games], list(range(1, 21)))
        self.assertEqual([game["black"] for game in games], ["one", "two"] * 10)
        openings = [game["opening"] for game in games]
        self.assertEqual(openings[0::2], openings[1::2])
        self.assertEqual(len(set(openings)), 10)
        halves = [2 * (games[n]["points"] + games[n + 1]["points"]) for n in range(0, 20, 2)]
        self.assertEqual(summary["pairs"], [halves.count(n) for n in range(5)])
        longest = max(game["seconds"][1] for game in games)
        self.assertAlmostEqual(summary["engines"][1]["max_seconds"], longest, 3)
        again, _ = self.match(*args, "--seed", 7)
        self.assertEqual([game["moves"] for game in again], [game["moves"] for game in games])
        other, _ = self.match(*args[:2], "--games", 2, "--seed", 8)
        self.assertNotEqual(other[0]["opening"], openings[0])

    @unittest.skipUnless(RHINO, "gtp-rhino is not installed")
    def test_against_rhino(self):
        engines = [kaeshi("nboard", 2), f"{RHINO} --level=1"]
        self.assert_played_out(*self.match(*engines, "--games", 4, "--seed", 1))
        self.assert_played_out(*self.match(*engines, "--openings", EARLY_PASS, "--game-time", 600))

    def test_what_an_nboard_engine_is_sent(self):
        args = [mock("nboard", "first", "log"), mock("nboard", "last"), "--dir1", self.folder]
        self.assert_played_out(*self.match(*args, "--openings", EARLY_PASS))
        self.assertIn("move PA", self.commands())
        self.assertFalse([line for line in self.commands() if line.startswith("set depth")])
        self.match(*args, "--games", 2, "--depth1", 14, "--game-time1", 600)
        self.assertIn("set depth 14", self.commands())
        self.assertIn("TI[10:00", [line for line in self.commands() if "set game" in line][-1])

    def test_what_a_gtp_engine_is_sent(self):
        args = [mock("gtp", "first", self.log), mock("gtp", "last"), "--openings", EARLY_PASS]
        self.assert_played_out(*self.match(*args, "--game-time", 600))
        self.assertIn("time_settings 600 0 0", self.commands())
        self.assertIn("time_left white 600 0", self.commands())
        self.assertNotIn("pass", " ".join(self.commands()))

    def test_a_failing_engine_forfeits_is_named_and_is_restarted(self):
        causes = {
            "crash": "crashed with signal 9",
            "exit": "exited with status 3",
            "illegal": "played the illegal move d4",
            "pass": "played the illegal move pass",
            "garbage": "is not a move",
            "flood": "wrote a line of over 1 MB",
        }
        for protocol in ["nboard", "gtp"]:
            for behaviour, cause in causes.items():
                with self.subTest(protocol=protocol, behaviour=behaviour):
                    engines = [kaeshi("nboard", 1), mock(protocol, behaviour, self.log)]
                    games, summary = self.match(*engines, "--openings", "f5d6c3d3c4f4")
                    self.assertEqual([game["forfeit"]["engine"] for game in games], ["two"] * 2)
                    self.assertIn(cause, games[1]["forfeit"]["cause"])
                    self.assertIn("game 2: two forfeits", self.stderr)
                    self.assertNotIn("\x1b", self.stderr)
                    self.assertEqual([engine["forfeits"] for engine in summary["engines"]], [0, 2])
                    self.assertEqual((summary["wins"], summary["mean_margin"]), (2, None))
        self.assert_engines_are_gone()

    def test_a_match_of_forfeits_says_so_first_and_has_no_rating(self):
        # Both fail at the same move, so each forfeits with one colour and the score is level.
        args = [mock("nboard", "illegal"), mock("gtp", "illegal"), "--openings", "f5d6c3d3c4f4"]
        _, summary = self.match(*args)
        self.assertEqual([summary[key] for key in ("mostly_forfeits", "percent")], [True, 50])
        self.assertEqual([summary[key] for key in ("elo", "elo_low", "elo_high")], [None] * 3)
        self.assertIn("2 of 2 games were forfeits (1 by one, 1 by two)", self.stderr)
        shown = run("match", *args).stdout.split("\n\n")[1]
        self.assertRegex(shown, "^2 of 2 games were forfeits .* no rating")
        self.assertNotIn("Elo", shown)

    def test_forfeits_give_an_sprt_no_verdict(self):
        games, summary = self.match(kaeshi("nboard", 1), mock("gtp", "exit"), "--sprt", "0,100")
        self.assertIsNone(summary["sprt"]["accepted"])
        self.assertLess(len(games), 40)

    def test_forfeits_in_half_of_the_games_still_give_a_rating(self):
        # One move is left, so each engine is asked in one game only.
        args = [mock("nboard", "illegal"), mock("nboard"), "--openings", FULL_GAME[:-2]]
        games, summary = self.match(*args)
        self.assertEqual(sorted(bool(game["forfeit"]) for game in games), [False, True])
        self.assertFalse(summary["mostly_forfeits"])
        self.assertIsNotNone(summary["elo_high"] or summary["elo_low"])

    def test_a_hanging_engine_loses_on_time(self):
        engines = [mock("nboard", "hang", self.log), kaeshi("nboard", 1)]
        games, summary = self.match(*engines, "--openings", "f5d6c3d3c4f4", "--game-time1", 0.2)
        self.assertEqual(games[0]["forfeit"], {"engine": "one", "cause": "ran out of time"})
        self.assertEqual(summary["losses"], 2)
        self.assert_engines_are_gone()

    def test_a_silent_engine_forfeits(self):
        for protocol in ["nboard", "gtp"]:
            games, _ = self.match(*[mock(protocol, "deaf")] * 2, "--games", 2, "--timeout", 0.05)
            self.assertEqual([game["forfeit"]["engine"] for game in games], ["one", "two"])
            self.assertIn("did not answer", games[0]["forfeit"]["cause"])

    def test_resigning_is_a_loss_but_no_forfeit(self):
        games, summary = self.match(mock("gtp", "resign"), mock("gtp"), "--openings", "f5d6")
        self.assertEqual([game["forfeit"] for game in games], [None, None])
        self.assertEqual(summary["losses"], 2)

    def test_sprt_ends_the_match(self):
        engines = [kaeshi("nboard", 1), mock("gtp", "resign")]
        for order, accepted in [(1, "H1"), (-1, "H0")]:
            games, summary = self.match(*engines[::order], "--sprt", "0,100", "--seed", 1)
            self.assertEqual(summary["sprt"]["accepted"], accepted)
            self.assertLess(len(games), 40)

    def test_openings_from_a_file_with_a_bad_line(self):
        file = self.folder / "openings.txt"
        file.write_text(f"f5d6\nf5a1\nd3c5\n{WIPE_OUT}\nf5f6\n", encoding="utf-8")
        args = [kaeshi("nboard", 1), kaeshi("nboard", 1), "--openings", file]
        games, _ = self.match(*args, status=1)
        self.assertEqual(sorted(game["opening"] for game in games), ["f5d6"] * 2 + ["f5f6"] * 2)
        self.assertRegex(self.stderr, r"line 2.*a1[^$]*line 4.*finished")
        self.match(*args, "--games", 6, status=1)
        self.assertIn("openings were repeated", self.stderr)

    def test_a_set_up_board_as_the_opening(self):
        games, _ = self.match(kaeshi("nboard", 8), kaeshi("nboard", 8), "--openings", SEVEN_EMPTIES)
        self.assertEqual([game["margin"] for game in games], [-4, 4])

    def test_games_are_added_to_the_file(self):
        for name in ["games.ggf", "games.pgn"]:
            file = self.folder / name
            args = [kaeshi("nboard", 1), kaeshi("gtp", 2), "--games", 2, "--save", file]
            games = self.match(*args)[0] + self.match(*args)[0]
            saved = run("convert", file, "--to", "transcript").stdout.split()
            self.assertEqual(saved, [game["moves"] for game in games])

    def test_an_interrupt_keeps_the_finished_games(self):
        file = self.folder / "games.ggf"
        engines = [mock("nboard", "first", self.log), kaeshi("nboard", 1)]
        command = [KAESHI, "match", *engines, "--games", "100000", "--save", file]
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as match:
            self.addCleanup(match.kill)
            self.assertIn("Game 1 of", match.stdout.readline())
            self.assertIn("GM[Othello]", file.read_text(encoding="utf-8"))
            match.send_signal(signal.SIGTERM)
            rest = match.stdout.read()
            match.wait(TIMEOUT)
        saved = len(file.read_text(encoding="utf-8").splitlines())
        self.assertIn(f", {saved} games, seed", rest)
        self.assertEqual(rest.count("forfeits: 0"), 2)
        self.assert_engines_are_gone()

    def test_refusals(self):
        nboard, gtp = kaeshi("nboard", 1), kaeshi("gtp", 1)
        for args, status, cause in [
            ([nboard, "no-such-engine"], 1, "no-such-engine: cannot start"),
            ([nboard, nboard, "--dir2", self.folder / "none"], 1, "no such folder"),
            ([nboard, nboard, "--save", self.folder], 1, "cannot write"),
            ([nboard, gtp, "--openings", SEVEN_EMPTIES], 1, "GTP cannot set up a board"),
            ([nboard, gtp, "--depth2", 3], 2, "GTP cannot set a depth"),
            ([nboard, gtp, "--game-time", 0.5], 2, "whole number of seconds"),
            ([nboard, nboard, "--sprt", "5,0"], 2, "--sprt"),
            ([nboard, nboard, "--increment", 1], 2, "need --game-time"),
            ([nboard, "'open"], 2, "quote"),
        ]:
            done = run("match", *args)
            self.assertEqual((done.returncode, done.stdout), (status, ""), cause)
            self.assertIn(cause, done.stderr)


if __name__ == "__main__":
    unittest.main()
