import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import kaeshi
import numpy as np
import reference
from inputs import FULL_GAME, ROOT, SEVEN_EMPTIES, TIMEOUT, WIPE_OUT
from kaeshi import batch
from numpy.testing import assert_allclose, assert_array_equal

ANY = reference.scattered(300, 50)
ENDINGS = reference.scattered(120, 5)
# Enough copies of ANY for several threads.
COPIES = 150


def array(positions):
    return np.array(positions, np.uint64)


def copies(values):
    return np.repeat(np.asarray(values)[np.newaxis], COPIES, axis=0)


class BatchTest(unittest.TestCase):
    def test_legal_moves(self):
        masks = array([sum(1 << m for m in reference.children(*p) if m < 64) for p in ANY])
        assert_array_equal(batch.legal_moves(array(ANY)), masks)
        assert_array_equal(batch.legal_moves(copies(array(ANY)), threads=3), copies(masks))
        assert_array_equal(batch.legal_moves(np.asfortranarray(array(ANY))[::-2]), masks[::-2])
        self.assertEqual(batch.legal_moves(array(ANY[0])), masks[0])

    def test_play(self):
        cases = [
            (position, move, after)
            for position in ANY
            for move, after in (reference.children(*position) or {65: position}).items()
        ]
        before, moves, after = zip(*cases, strict=True)
        self.assertLessEqual({kaeshi.PASS, kaeshi.NO_MOVE}, set(moves))
        assert_array_equal(batch.play(array(before), moves), array(after))

    def test_patterns(self):
        def state(position, squares):
            digits = [(position[0] >> s & 1) + 2 * (position[1] >> s & 1) for s in squares]
            return sum(digit * 3**place for place, digit in enumerate(digits))

        states = batch.patterns(copies(array(ANY)), threads=2)
        self.assertEqual(states.shape, (COPIES, len(ANY), 42))
        for index, squares in ((0, range(24, 32)), (41, [46, 47, 53, 54, 55, 61, 62, 63])):
            assert_array_equal(states[..., index], copies([state(p, squares) for p in ANY]))

    def test_evaluate_agrees_with_an_engine(self):
        engine = kaeshi.Engine(hash_megabytes=1)
        scores = [engine.evaluate(kaeshi.Board(*position)) for position in ANY]
        assert_allclose(batch.evaluate(copies(array(ANY)), threads=2), copies(scores), atol=1e-4)

    def test_solve(self):
        truth = [reference.score(*position) for position in ENDINGS]
        scores, moves = batch.solve(array(ENDINGS), threads=3, hash_megabytes=1)
        assert_array_equal(scores, truth)
        after = batch.solve(batch.play(array(ENDINGS), moves)).scores
        assert_array_equal(np.where(moves == kaeshi.NO_MOVE, after, -after), truth)
        assert_array_equal(batch.solve(array(ENDINGS), outcome_only=True).scores, np.sign(truth))

    def test_analyze_says_what_is_exact(self):
        found = batch.analyze(batch.pack([SEVEN_EMPTIES, WIPE_OUT, "f5"]), depth=7, threads=8)
        assert_array_equal(found.exact, [True, True, False])
        assert_array_equal(found.scores[:2], [4, -64])
        self.assertEqual([kaeshi.move_name(move) for move in found.moves[:2]], ["f1", "-"])

    def test_an_empty_batch(self):
        for call in (batch.legal_moves, batch.evaluate, lambda rows: batch.solve(rows).scores):
            self.assertEqual(call(batch.pack([])).shape, (0,))

    def test_bad_input_names_the_row_and_the_cause(self):
        starts = batch.pack([kaeshi.Board()] * 2)
        clash = np.concatenate([np.tile(starts, (20000, 1)), array([[4, 6]])])
        for cause, call in [
            ("position 40000: both sides have a disc on c1", lambda: batch.solve(clash)),
            ("position 40000: both", lambda: batch.legal_moves(clash, threads=2)),
            ("position 1: a1 is illegal", lambda: batch.play(starts, [37, 0])),
            ("position 0: pass is illegal", lambda: batch.play(starts, [64, 0])),
            ("position 0: NO_MOVE is illegal", lambda: batch.play(starts, [65, 0])),
            ("from 0 to 65, not 293", lambda: batch.play(starts, [37, 37 + 256])),
            ("moves must be integers", lambda: batch.play(starts, [37])),
            ("not float64", lambda: batch.evaluate(starts.astype(float))),
            (r"of shape \(4,\)", lambda: batch.patterns(starts.ravel())),
            ("position 1: .*illegal", lambda: batch.pack(["f5", "f5f5"])),
            ("threads must be", lambda: batch.legal_moves(starts, threads=0)),
        ]:
            with self.subTest(cause), self.assertRaisesRegex(ValueError, cause):
                call()

    def test_the_labelling_example(self):
        with tempfile.TemporaryDirectory() as folder:
            games, labels = Path(folder, "games.txt"), Path(folder, "labels.npz")
            games.write_text(f"{FULL_GAME}\n{WIPE_OUT}\n{FULL_GAME}\n")
            command = [sys.executable, ROOT / "examples" / "label.py", games, labels, "--empties=7"]
            subprocess.run(command, check=True, capture_output=True, timeout=TIMEOUT)
            with np.load(labels) as data:
                assert_array_equal(data["positions"], batch.pack([SEVEN_EMPTIES]))
                assert_array_equal(data["scores"], [4])
