import doctest
import os
import pickle
import signal
import tempfile
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import kaeshi
from inputs import EARLY_PASS, FULL_GAME, ROOT, SEVEN_EMPTIES, TIMEOUT, WIPE_OUT
from kaeshi import Board, Engine, Game


class BoardTest(unittest.TestCase):
    def test_is_a_value(self):
        board = Board.parse(FULL_GAME[: 2 * 53])
        self.assertEqual((str(board), board.empties, board.to_move), (SEVEN_EMPTIES, 7, "white"))
        self.assertEqual({board, eval(repr(board)), pickle.loads(pickle.dumps(board))}, {board})
        self.assertEqual(Board().played("F5").played(43), Board.parse("Ｆ５ｄ６"))

    def test_passes_and_ends(self):
        stuck = Board.parse(EARLY_PASS)
        self.assertEqual((stuck.legal_moves, stuck.is_over), (("pass",), False))
        self.assertEqual(stuck.played("pass").legal_moves, ("b2", "f4", "g4", "d6"))
        over = Board.parse(WIPE_OUT)
        self.assertEqual((over.legal_moves, over.is_over, over.final_score), ((), True, -64))

    def test_draws_its_discs_and_moves(self):
        picture = ElementTree.fromstring(Game.parse("f5")._repr_svg_())
        radii = [circle.get("r") for circle in picture.findall("{*}circle")]
        self.assertEqual((radii.count("13"), radii.count("4")), (5, 3))
        self.assertEqual(picture.get("aria-label"), "White to move, 4-1")


class GameTest(unittest.TestCase):
    def test_puts_in_a_forced_pass(self):
        game = Game.parse(EARLY_PASS)
        game.play("f4")
        self.assertEqual((game.moves[-2:], len(game.boards)), (("pass", "f4"), 13))
        self.assertIsNone(game.result)

    def test_keeps_what_it_read(self):
        ggf = Game.parse(FULL_GAME).write("ggf").replace("GM[Othello]", "GM[Othello]PB[山田, Zoë]")
        game = pickle.loads(pickle.dumps(Game.parse(ggf)))
        self.assertEqual((game.headers, game.result), ({"black": "山田, Zoë"}, 8))
        with self.assertWarnsRegex(UserWarning, "transcript cannot hold"):
            self.assertEqual(game.write(), FULL_GAME + "\n")

    def test_reads_a_file_with_a_bad_record(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "games.txt")
            with self.assertRaises(FileNotFoundError):
                list(kaeshi.read_games(path))
            path.write_text(f"{WIPE_OUT}\n\nf5f5\n\n{FULL_GAME}\n")
            with self.assertRaisesRegex(ValueError, "games.txt: line 3"):
                list(kaeshi.read_games(path))
            with self.assertWarnsRegex(UserWarning, "line 3"):
                results = [game.result for game in kaeshi.read_games(path, skip_bad=True)]
        self.assertEqual(results, [64, 8])


class EngineTest(unittest.TestCase):
    def setUp(self):
        self.engine = Engine(threads=2, hash_megabytes=4)

    def test_solves(self):
        result = self.engine.solve(SEVEN_EMPTIES, lines=64)
        self.assertEqual((result.move, result.score, result.exact), ("f1", 4, True))
        self.assertEqual([line.score for line in result.lines], [4, -2, -8, -10, -12, -18])
        over = self.engine.solve(Game.parse(WIPE_OUT))
        self.assertEqual((over.move, over.score, over.pv), (None, -64, ()))

    def test_analyzes(self):
        seen = []
        result = self.engine.analyze(EARLY_PASS, depth=4, on_progress=seen.append)
        self.assertEqual((result.move, result.proof, seen[-1].depth), ("pass", "estimate", 4))

    def test_reviews(self):
        review = self.engine.review(FULL_GAME, depth=4)
        move = review.moves[53]
        self.assertEqual(
            (move.ply, move.side, move.move, move.best_move, move.score, move.loss, move.exact),
            (54, "white", "h6", "f1", -10, 14, True),
        )
        self.assertEqual((review.decisive_ply, review.graph[-1]), (54, 8))
        self.assertEqual(move.refutation, review.moves[54].best_line)
        self.assertEqual({review.moves[ply - 1].side for ply in review.lessons["white"]}, {"white"})
        explained = [each for each in review.moves if each.reasons]
        self.assertGreater(len(explained), 10)
        for each in explained:
            self.assertIn(each.move, each.reasons[0].text)
            self.assertTrue(each.reasons[0].squares)

    def test_stops_from_another_thread_and_refuses_a_second_call(self):
        stop, started = kaeshi.Stop(), threading.Event()
        with ThreadPoolExecutor() as pool:
            search = pool.submit(
                self.engine.solve, Board(), stop=stop, on_progress=lambda _: started.set()
            )
            try:
                self.assertTrue(started.wait(TIMEOUT))
                self.assertRaisesRegex(RuntimeError, "busy", self.engine.clear)
            finally:
                stop.request()
        self.assertFalse(search.result().exact)
        self.assertFalse(self.engine.solve(Board(), stop=stop).exact)

    def test_a_callback_may_raise(self):
        with self.assertRaises(ZeroDivisionError):
            self.engine.solve(Board(), on_progress=lambda _: 1 / 0)

    def test_ctrl_c_interrupts_endless_work(self):
        # A shell starts its background jobs with the signal ignored.
        before = signal.signal(signal.SIGINT, signal.default_int_handler)
        self.addCleanup(signal.signal, signal.SIGINT, before)
        for work in (
            lambda: self.engine.solve(Board()),
            lambda: self.engine.solve(Board(), on_progress=repr),
            lambda: self.engine.review(FULL_GAME, seconds=1e6),
            lambda: kaeshi.batch.solve(kaeshi.batch.pack([Board()] * 5), hash_megabytes=4),
        ):
            with self.assertRaises(KeyboardInterrupt):
                # The timer can fire only if the work has released the GIL.
                threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
                work()
        self.assertEqual(self.engine.solve(SEVEN_EMPTIES).score, 4)

    def test_bad_input_raises_value_error_with_the_cause(self):
        for cause, call in [
            (r"move 2 \(f5\) is illegal: White can play f4 d6 f6", lambda: Board.parse("f5f5")),
            ("63 cells", lambda: self.engine.solve(SEVEN_EMPTIES[1:])),
            ("Black must pass", lambda: Board.parse(EARLY_PASS).played("f4")),
            ("'z9' is not a move", lambda: Board().played("z9")),
            ("off the board", lambda: Game().play(-1)),
            ("out of range", lambda: Board().played(1 << 40)),
            ("both sides have a disc on a1", lambda: Board(1, 1)),
            ("black must be from 0", lambda: Board(-1, 0)),
            ("to_move must be", lambda: Board(to_move="red")),
            ("format must be", lambda: Game().write("doc")),
            ("depth must be from 1 to 64", lambda: self.engine.analyze("f5", depth=0)),
            ("nodes must be", lambda: self.engine.analyze("f5", nodes=-1)),
            ("seconds must be", lambda: self.engine.review("f5", seconds=float("nan"))),
            ("lines must be", lambda: self.engine.solve("f5", lines=0)),
            ("threads must be", lambda: Engine(threads=10**6)),
            ("LICENSE", lambda: Engine(weights=ROOT / "LICENSE")),
        ]:
            with self.subTest(cause), self.assertRaisesRegex(ValueError, cause):
                call()


class ManualTest(unittest.TestCase):
    def test_the_examples_print_what_they_say(self):
        page = str(ROOT / "docs" / "python.md")
        for results in (doctest.testmod(kaeshi), doctest.testfile(page, module_relative=False)):
            self.assertEqual(results.failed, 0)
            self.assertGreater(results.attempted, 0)
