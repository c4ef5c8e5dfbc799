"""The levels as engines, and as the ladder that rates one."""

import re
import shlex
import unittest

from engine_session import Session
from mock_engine import Board
from support import EARLY_PASS, FULL_GAME, KAESHI, SEVEN_EMPTIES, WIPE_OUT, json_lines, run
from test_match import mock
from test_nboard import WELL_FORMED

MIDGAME = FULL_GAME[:40]


def engine(protocol, *flags):
    return shlex.join(map(str, [KAESHI, protocol, "--threads", 1, "--hash", 1, *flags]))


def match(*args):
    done = run("match", *args, "--seed", 1, "--json")
    assert done.returncode == 0, done.stderr
    *games, summary = json_lines(done.stdout)
    return games, summary


class ProtocolTest(unittest.TestCase):
    def nboard(self, *flags, commands):
        done = run("nboard", "--hash", 1, "--threads", 1, *flags, stdin="\n".join(commands) + "\n")
        for line in done.stdout.splitlines():
            self.assertTrue(WELL_FORMED.fullmatch(line), line)
        return done.stdout

    def moves(self, *flags, commands):
        return re.findall("=== (..)", self.nboard(*flags, commands=commands))

    def test_a_level_follows_its_seed_and_not_the_clients_depth(self):
        asked = [f"set game {MIDGAME}", *["go"] * 20]
        moves = self.moves("--level", 1, "--seed", 1, commands=asked)
        self.assertGreater(len(set(moves)), 1)
        self.assertLessEqual({move.lower() for move in moves}, {*Board().replay(MIDGAME).moves()})
        self.assertEqual(
            self.moves("--level", 1, "--seed", 1, commands=["set depth 9", *asked]), moves
        )
        self.assertNotEqual(self.moves("--level", 1, "--seed", 2, commands=asked), moves)

    def test_a_level_passes_and_still_gives_true_hints(self):
        for level in (1, 7, 10):
            asked = [f"set game {EARLY_PASS}", "go", f"set game {WIPE_OUT}", "go"]
            self.assertEqual(self.moves("--level", level, commands=asked), ["PA", "PA"])
        hints = self.nboard("--level", 1, commands=[f"set game {SEVEN_EMPTIES}", "hint 1"])
        self.assertRegex(hints, r"search F1\w* 4.00 0 100%")

    def test_nodes_limit_a_move_and_a_hint(self):
        for *flags, command in (["go"], ["hint 2"], ["--level", 10, "go"]):
            said = self.nboard("--nodes", 20000, *flags, commands=[f"set game {MIDGAME}", command])
            self.assertTrue(20000 <= int(re.findall(r"nodestats (\d+)", said)[-1]) < 30000, said)

    def test_gtp_repeats_a_game_of_limited_nodes(self):
        def game():
            session = Session(self, "gtp", "--nodes", 2000)
            session.send(*["genmove b", "genmove w"] * 4, "final_score")
            return session.until(lambda line: line.startswith("?"))

        self.assertEqual(game(), game())

    def test_the_higher_level_wins_in_either_protocol(self):
        for high, low in ("nboard", "gtp"), ("gtp", "nboard"):
            engines = (
                engine(high, "--level", 6, "--seed", 1),
                engine(low, "--level", 1, "--seed", 1),
            )
            _, summary = match(*engines, "--games", 4, "--game-time", 600)
            self.assertEqual((summary["wins"], summary["engines"][1]["forfeits"]), (4, 0))

    def test_refusals(self):
        for flags in (["--level", 0], ["--level", 3, "--depth", 2], ["--nodes", 0]):
            self.assertEqual(run("gtp", *flags).returncode, 2)


class LadderTest(unittest.TestCase):
    def test_a_level_gets_its_own_rating(self):
        args = [engine("nboard", "--level", 2, "--seed", 1), "--ladder", "--concurrency", 2]
        games, summary = match(*args, "--games", 40, "--plies", 4)
        rungs = {rung["level"]: rung for rung in summary["levels"]}
        reach = summary["rating_high"] - summary["rating_low"]
        self.assertLess(reach, 400)
        self.assertLess(abs(summary["rating"] - rungs[2]["rating"]), reach)
        self.assertIsNone(summary["elo"])
        for level, rung in rungs.items():
            points = [game["points"] for game in games if game["level"] == level]
            self.assertEqual(
                [rung[x] for x in ("wins", "draws", "losses")], [*map(points.count, (1, 0.5, 0))]
            )
        for game in games:
            self.assertTrue(Board().replay(game["moves"]).over())
            self.assertEqual(
                game["white" if game["game"] % 2 else "black"], f"level {game['level']}"
            )
        again, _ = match(*args, "--games", 8, "--plies", 4)
        self.assertEqual([game["moves"] for game in again], [game["moves"] for game in games[:8]])

    def test_losing_every_game_gives_only_a_ceiling(self):
        args = [mock("gtp", "resign"), "--ladder", "--games", 12, "--plies", 4]
        games, summary = match(*args)
        self.assertEqual(
            (games[-1]["level"], summary["rating"], summary["rating_low"]), (1, None, None)
        )
        self.assertIn(f"Rating  below {summary['rating_high']:.0f}", run("match", *args).stdout)

    def test_forfeits_give_no_rating(self):
        args = [mock("gtp", "illegal"), "--ladder", "--games", 2]
        _, summary = match(*args)
        self.assertEqual((summary["mostly_forfeits"], summary["rating_high"]), (True, None))
        self.assertNotIn("Rating", run("match", *args).stdout)

    def test_refusals(self):
        for flags in (
            [],
            ["--ladder", "other"],
            ["--ladder", "--depth2", 2],
            ["--ladder", "--sprt", "0,9"],
        ):
            done = run("match", engine("nboard"), *flags)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn("--ladder", done.stderr)


if __name__ == "__main__":
    unittest.main()
