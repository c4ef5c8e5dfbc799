"""Levels, the human model, generated games and matches."""

import math
import os
import signal
import subprocess
import sys
import tempfile
import threading
import unittest
from pathlib import Path

import kaeshi
import numpy as np
from inputs import EARLY_PASS, FULL_GAME, KAESHI, ROOT, SEVEN_EMPTIES, TIMEOUT, WIPE_OUT, json_lines
from kaeshi import Board, Game, Level, batch
from numpy.testing import assert_allclose, assert_array_equal


def program(*args):
    return subprocess.check_output([KAESHI, *map(str, args)], text=True, timeout=TIMEOUT)


def first_move(board):
    return board.legal_moves[0]


class LevelTest(unittest.TestCase):
    def test_a_seed_repeats_its_moves(self):
        boards = Game.parse(FULL_GAME).boards

        def moves(seed):
            return list(map(Level(2, seed=seed).move, boards))

        for board, move in zip(boards, moves(1), strict=True):
            self.assertIn(move, board.legal_moves or [None])
        self.assertEqual(moves(1), moves(1))
        self.assertNotEqual(moves(1), moves(2))

    def test_predictions_are_those_of_the_program(self):
        positions = [FULL_GAME[:40], EARLY_PASS, WIPE_OUT]
        rows = batch.predict(batch.pack(positions), level=2)
        for position, row in zip(positions, rows, strict=True):
            (line,) = json_lines(program("predict", position, "--level", 2, "--depth", 1, "--json"))
            expected = {each["move"]: each["chance"] for each in line["moves"]}
            chances = kaeshi.predict(position, level=2)
            self.assertEqual(list(chances), list(expected))
            assert_allclose(list(chances.values()), list(expected.values()), atol=1e-4)
            assert_allclose(row, [chances.get(kaeshi.move_name(move), 0) for move in range(65)])
        self.assertNotEqual(kaeshi.predict(positions[0]), kaeshi.predict(positions[0], level=2))


class GenerateTest(unittest.TestCase):
    def test_the_games_are_those_of_the_program(self):
        for count, options in (40, {"level": 2}), (3, {"depth": 2, "temperature": 3, "plies": 4}):
            games = kaeshi.generate(count, seed=5, threads=2, **options)
            flags = [f"--{name}={value}" for name, value in options.items()]
            expected = program("generate", "--games", count, "--seed", 5, *flags)
            moves = ["".join(game.moves).replace("pass", "") for game in games]
            self.assertEqual(moves, expected.split())

    def test_given_starts_are_taken_in_turn(self):
        games = list(kaeshi.generate(3, openings=["f5d6", Board.parse(SEVEN_EMPTIES)]))
        self.assertEqual([game.moves[:2] for game in games[::2]], [("f5", "d6")] * 2)
        self.assertEqual(str(games[1].boards[0]), SEVEN_EMPTIES)
        self.assertTrue(all(game.board.is_over for game in games))

    def test_the_first_game_does_not_wait_for_many_others(self):
        games = kaeshi.generate(2, depth=60, openings=[SEVEN_EMPTIES, "f5"], threads=1)
        alarm = threading.Timer(TIMEOUT, os.kill, [os.getpid(), signal.SIGINT])
        self.addCleanup(alarm.cancel)
        alarm.start()
        self.assertTrue(next(games).board.is_over)

    def test_it_streams_and_can_be_interrupted(self):
        self.assertTrue(next(kaeshi.generate(10**15, level=1, threads=1)).board.is_over)
        self.assertEqual(list(kaeshi.generate(0)), [])
        games = kaeshi.generate(100, depth=40)
        with self.assertRaises(KeyboardInterrupt):
            threading.Timer(0.05, os.kill, [os.getpid(), signal.SIGINT]).start()
            next(games)


class MatchTest(unittest.TestCase):
    def test_a_function_against_one_level(self):
        threads = set()

        def player(board):
            threads.add(threading.current_thread())
            self.assertNotIn("pass", board.legal_moves)
            return kaeshi.move_number(first_move(board))

        result = kaeshi.match(player, 1, games=11, plies=4, seed=1)
        self.assertEqual((result.levels, threads), ((1,) * 12, {threading.current_thread()}))
        leads = []
        for index, game in enumerate(result.games):
            side = ("black", "white")[index % 2]
            self.assertEqual(game.moves[:4], result.games[index ^ 1].moves[:4])
            for board, move in list(zip(game.boards, game.moves, strict=False))[4:]:
                self.assertTrue(board.to_move != side or move == first_move(board))
            leads.append(game.board.final_score * (1 if game.board.to_move == side else -1))
        counts = [*map(np.sign(leads).tolist().count, (1, 0, -1))]
        self.assertEqual([result.wins, result.draws, result.losses], counts)
        again = kaeshi.match(first_move, 1, games=2, plies=4, seed=1)
        self.assertEqual(again.games[1].moves, result.games[1].moves)

    def test_a_level_gets_its_own_rating_from_the_ladder(self):
        result = kaeshi.match(Level(2, seed=1).move, games=40, plies=4, seed=1)
        reach = result.rating_high - result.rating_low
        self.assertLess(reach, 400)
        self.assertLess(abs(result.rating - Level(2).rating), reach)

    def test_the_opponent_may_be_a_level_of_the_callers(self):
        def games(seed):
            result = kaeshi.match(first_move, Level(1, seed=seed), games=2, seed=1)
            self.assertEqual(result.levels, (1, 1))
            return [game.moves for game in result.games]

        self.assertEqual(games(1), games(1))
        self.assertNotEqual(games(1), games(2))

    def test_losing_every_game_gives_only_a_ceiling(self):
        result = kaeshi.match(first_move, 6, games=2, seed=1)
        self.assertEqual((result.losses, result.rating), (2, -math.inf))
        self.assertTrue(math.isfinite(result.rating_high))

    def test_what_the_function_raises_passes_through(self):
        with self.assertRaises(ZeroDivisionError):
            kaeshi.match(lambda board: 1 // 0, 1)

    def test_bad_input(self):
        for cause, call in [
            ("answered 'd4' to .* illegal", lambda: kaeshi.match(lambda board: "d4", 1)),
            ("answered None", lambda: kaeshi.match(lambda board: None, 1)),
            ("games must be", lambda: kaeshi.match(first_move, games=0)),
            ("plies must be", lambda: kaeshi.match(first_move, plies=41)),
            ("11", lambda: Level(11)),
            ("seed must be", lambda: Level(1, seed=-1)),
            ("level", lambda: kaeshi.predict("f5", level=0)),
            ("level must be", lambda: kaeshi.generate(1, level=0)),
            ("depth must be", lambda: kaeshi.generate(1, depth=0)),
            ("not both", lambda: kaeshi.generate(1, level=1, depth=1)),
            ("not both", lambda: kaeshi.generate(1, plies=1, openings=["f5"])),
            ("needs a depth", lambda: kaeshi.generate(1, temperature=1)),
            ("temperature must be", lambda: kaeshi.generate(1, depth=1, temperature=math.nan)),
            ("opening 1: a finished", lambda: kaeshi.generate(1, openings=["f5", WIPE_OUT])),
            ("no opening", lambda: kaeshi.generate(1, openings=[])),
        ]:
            with self.subTest(cause), self.assertRaisesRegex(ValueError, cause):
                call()

    def test_the_example_goes_from_nothing_to_labels_and_a_rating(self):
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "labels.npz")
            script = ROOT / "examples" / "train_and_rate.py"
            command = [sys.executable, script, file, "--games=8", "--match-games=12"]
            said = subprocess.check_output(command, text=True, timeout=TIMEOUT)
            with np.load(file) as data:
                count = len(data["positions"])
                scored = np.isfinite(data["move_scores"][:, :64])
                assert_array_equal(scored, data["planes"][:, 2].reshape(count, 64))
        self.assertGreater(count, 400)
        self.assertRegex(said, rf"labelled {count} positions\nrating \S+ \(95%: \S+ to -?\d+\)")
