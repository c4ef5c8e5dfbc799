import re
import signal
import subprocess
import unittest

from mock_engine import Board
from support import (
    EARLY_PASS,
    FULL_GAME,
    KAESHI,
    SEVEN_EMPTIES,
    TIMEOUT,
    WINE,
    WIPE_OUT,
    json_lines,
    run,
)
from test_shards import ShardCase

FORMATS = ["transcript", "board", "ggf", "sgf", "pgn", "wthor", "json"]


def output(*args, stdin=b""):
    command = [KAESHI, *map(str, args)]
    done = subprocess.run(command, input=stdin, capture_output=True, timeout=TIMEOUT)
    assert (done.returncode, done.stderr) == (0, b""), done.stderr
    return done.stdout


def generate(games, *flags, seed=1):
    return output("generate", "--games", games, "--seed", seed, *flags).decode().splitlines()


def scores(positions, *flags):
    done = run("analyze", "-", "--json", *flags, stdin="\n".join(positions))
    return [line["score"] for line in json_lines(done.stdout)]


def mean_loss(games):
    """What a move among the 11th to the 40th loses, by a shallow search."""
    before = [game[: 2 * ply] for game in games for ply in range(10, 40)]
    played = [game[2 * ply : 2 * ply + 2] for game in games for ply in range(10, 40)]
    done = run("analyze", "-", "--json", "--depth", 2, "--all-moves", stdin="\n".join(before))
    losses = [
        line["score"] - each["score"]
        for line, move in zip(json_lines(done.stdout), played, strict=True)
        for each in line["moves"]
        if each["move"] == move
    ]
    return sum(losses) / len(losses)


class GenerateTest(ShardCase):
    def test_games_are_whole_varied_and_repeat_on_any_threads(self):
        for flags in ([], ["--level", 1], ["--level", 6], ["--depth", 2, "--plies", 4]):
            with self.subTest(flags):
                games = generate(12, *flags, "--threads", 1)
                self.assertTrue(all(Board().replay(game).over() for game in games))
                self.assertEqual(len(set(games)), 12)
                self.assertEqual(generate(8, *flags, "--threads", 3), games[:8])
                self.assertFalse(set(generate(3, *flags, seed=2)) & set(games))

    def test_the_top_levels_repeat_too(self):
        for level in (9, 10):
            flags = ["--level", level, "--openings", FULL_GAME[:92]]
            games = generate(2, *flags, "--threads", 1)
            self.assertEqual(generate(2, *flags, "--threads", 2, "--hash", 1), games)
            self.assertEqual(games[0][:92], FULL_GAME[:92])

    def test_without_a_seed_it_names_the_one_that_it_drew(self):
        done = run("generate", "--games", 2)
        seed = re.search(r"--seed (\d+)", done.stderr)[1]
        self.assertEqual(generate(2, seed=seed), done.stdout.splitlines())

    def test_it_warns_of_games_that_must_repeat(self):
        cold = ["--depth", 1, "--temperature", 0]
        for flags in ([], ["--openings", "f5d6"]):
            done = run("generate", "--games", 2, "--seed", 1, *cold, *flags)
            self.assertEqual(len(set(done.stdout.split())), 1)
            self.assertIn("warning: with --temperature 0", done.stderr)
        self.assertEqual(len(generate(1, *cold)), 1)
        self.assertEqual(len(set(generate(2, *cold, "--plies", 6))), 2)

    def test_the_level_and_the_temperature_set_the_strength(self):
        low, high = (mean_loss(generate(3, "--level", level)) for level in (1, 6))
        self.assertGreater(low, 2 * high)
        hot, cold = (mean_loss(generate(3, "--depth", 2, "--temperature", t)) for t in (8, 0.1))
        self.assertGreater(hot, 1)
        self.assertLess(cold, 0.2)

    def test_a_depth_plays_the_ending_perfectly(self):
        games = [game for game in generate(8, "--depth", 4, "--temperature", 5) if len(game) == 120]
        boards = [Board().replay(game[:104]) for game in games]
        leads = [Board().replay(game).black_lead() for game in games]
        expected = [x if b.side == "X" else -x for x, b in zip(leads, boards, strict=True)]
        self.assertEqual(scores([game[:104] for game in games], "--depth", 8), expected)

    def test_a_review_does_not_take_a_weak_levels_opening_for_a_dealt_one(self):
        def guesses(format_name):
            games = "\n".join(generate(12, "--level", 1, "--to", format_name))
            done = run("review", "-", "--depth", 1, "--hash", 1, "--json", stdin=games)
            return [review["dealt"]["guessed"] for review in json_lines(done.stdout)]

        self.assertIn(True, guesses("transcript"))
        self.assertEqual(guesses("pgn"), [False] * 12)

    def test_balanced_starts_are_level_and_marked_as_dealt(self):
        games = json_lines("\n".join(generate(5, "--plies", 10, "--level", 1, "--json")))
        self.assertEqual({game["dealt_moves"] for game in games}, {10})
        starts = [game[:20] for game in generate(5, "--plies", 10, "--level", 1)]
        self.assertEqual(len(set(starts)), 5)
        self.assertLess(max(map(abs, scores(starts, "--depth", 8))), 3)

    def test_given_starts_are_taken_in_turn_and_bad_ones_reported(self):
        starts = [EARLY_PASS, SEVEN_EMPTIES, "f5d6"]
        self.write([EARLY_PASS, "f5a1", SEVEN_EMPTIES + ";", WIPE_OUT, "f5d6"])
        for flags, expected in ([], starts), (["--games", 5], starts + starts[:2]):
            done = self.expect(1, "generate", "--openings", self.input, *flags)
            self.assertRegex(done.stderr, r"line 2.*a1[^$]*line 4.*finished")
            for game, start in zip(done.stdout.splitlines(), expected, strict=True):
                self.assertTrue(game.startswith(start) and len(game) > len(start), game)

    def test_every_format_holds_the_same_games(self):
        ends = generate(3, "--to", "board")
        for to in FORMATS:
            self.input.write_bytes(output("generate", "--games", 3, "--seed", 1, "--to", to))
            self.assertEqual(run("convert", self.input, "--to", "board").stdout.splitlines(), ends)

    def test_shards_merge_into_what_one_process_writes(self):
        for to in ("transcript", "wthor", "sgf"):
            self.out = self.folder / to
            command = ["generate", "--games", 7, "--seed", 1, "--plies", 2, "--to", to]
            self.shard(command, "2/2")
            self.assertIn("lacks 4 games", run("merge", self.out, "--json").stderr)
            self.shard(command, "1/2")
            self.assertEqual(output("merge", self.out), output(*command))
        self.assertEqual(output("merge", self.out, "--json"), output(*command[:-1], "json"))
        lines = self.file(1, 2).read_bytes().splitlines(keepends=True)
        self.file(1, 2).write_bytes(b"".join(lines[:2]))
        self.assertIn("1 of them earlier", self.shard(command, "1/2").stderr)
        self.assertEqual(output("merge", self.out), output(*command))
        self.assertIn("--level is", self.shard([*command, "--level", 1], "1/2", 1).stderr)

    @unittest.skipIf(WINE, "needs Unix signals")
    def test_an_interrupt_leaves_whole_games_without_a_gap(self):
        command = [KAESHI, "generate", "--games", "1000000000", "--seed", "1", "--threads", "3"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
            self.addCleanup(process.kill)
            games = [process.stdout.readline().strip()]
            process.send_signal(signal.SIGINT)
            games += process.stdout.read().splitlines()
            self.assertEqual(process.wait(TIMEOUT), -signal.SIGINT)
        self.assertEqual(games, generate(len(games)))

    def test_refusals(self):
        for status, cause, *flags in [
            (2, "from 1 to 10", "--level", 11),
            (2, "from 1 to", "--games", 0),
            (2, "excludes", "--level", 2, "--depth", 2),
            (2, "requires --depth", "--temperature", 2),
            (2, "excludes", "--plies", 2, "--openings", "f5"),
            (2, "requires --seed", "--shard", "1/2", "--out", self.out),
            (1, "no opening", "--openings", WIPE_OUT),
            (1, "(?i)wthor", "--openings", SEVEN_EMPTIES, "--to", "wthor"),
        ]:
            done = self.expect(status, "generate", *flags)
            self.assertEqual(done.stdout, "")
            self.assertRegex(done.stderr, cause)


if __name__ == "__main__":
    unittest.main()
