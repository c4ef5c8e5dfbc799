"""Every move's score, symmetries, planes and the end of the game, for arrays of positions."""

import unittest

import kaeshi
import numpy as np
import reference
from inputs import EARLY_PASS, FULL_GAME, WIPE_OUT
from kaeshi import batch
from numpy.testing import assert_array_equal

ANY = np.array(reference.scattered(200, 50), np.uint64)
ENDINGS = np.array(reference.scattered(120, 5), np.uint64)
PLAYED = batch.every_position([FULL_GAME]).positions


def true_move_scores(positions):
    scores = np.full((len(positions), 65), np.nan)
    for row, position in enumerate(positions.tolist()):
        for move, child in reference.children(*position).items():
            scores[row, move] = -reference.score(*child)
    return scores


def grids(positions):
    squares = np.arange(64, dtype=np.uint64).reshape(8, 8)
    return positions[..., np.newaxis, np.newaxis] >> squares & np.uint64(1)


class MoveScoresTest(unittest.TestCase):
    def test_exact_scores_of_every_move(self):
        truth = true_move_scores(ENDINGS)
        self.assertTrue(np.isfinite(truth[:, kaeshi.PASS]).any() and np.isnan(truth).all(1).any())
        assert_array_equal(batch.solve(ENDINGS, all_moves=True).move_scores, truth)
        outcomes = batch.solve(ENDINGS, all_moves=True, outcome_only=True)
        assert_array_equal(outcomes.move_scores, np.sign(truth))
        found = batch.analyze(ENDINGS, depth=1, solve_empties=5, all_moves=True)
        assert_array_equal(found.move_scores, truth)
        self.assertTrue(found.exact.all())
        self.assertFalse(batch.analyze(ENDINGS, depth=1).exact.all())

    def test_estimates_cover_the_legal_moves_and_hold_the_best(self):
        rows = ANY[~batch.is_over(ANY)]
        scores, moves, _, move_scores = batch.analyze(rows, depth=2, all_moves=True)
        legal = [sorted(reference.children(*position)) for position in rows.tolist()]
        self.assertEqual([np.flatnonzero(np.isfinite(row)).tolist() for row in move_scores], legal)
        assert_array_equal(np.nanmax(move_scores, axis=1), scores)
        assert_array_equal(move_scores[np.arange(len(rows)), moves], scores)

    def test_any_shape(self):
        for rows in (ENDINGS[0], ENDINGS[:0], ENDINGS[:6].reshape(2, 3, 2)):
            shape = batch.solve(rows, all_moves=True).move_scores.shape
            self.assertEqual(shape, (*rows.shape[:-1], 65))

    def test_independent_labels_are_those_of_each_position_alone(self):
        def label(rows, **options):
            return batch.analyze(rows, depth=4, all_moves=True, **options).move_scores

        alone = [label(row, threads=1, hash_megabytes=4) for row in PLAYED]
        assert_array_equal(label(PLAYED, independent=True, threads=1), alone)
        assert_array_equal(label(PLAYED[::-1], independent=True, threads=3)[::-1], alone)
        self.assertFalse(np.array_equal(label(PLAYED[::-1], threads=1)[::-1], alone, True))


class PositionsTest(unittest.TestCase):
    def test_planes(self):
        masks = batch.legal_moves(ANY)[:, np.newaxis]
        assert_array_equal(batch.planes(ANY), grids(np.hstack([ANY, masks])))
        self.assertEqual(batch.planes(ANY[0]).shape, (3, 8, 8))

    def test_the_end_of_the_game(self):
        moves = [list(reference.children(*position)) for position in ENDINGS.tolist()]
        over = batch.is_over(ENDINGS)
        assert_array_equal(over, [not each for each in moves])
        assert_array_equal(batch.must_pass(ENDINGS), [each == [64] for each in moves])
        scores = [reference.score(*position) for position in ENDINGS[over].tolist()]
        assert_array_equal(batch.final_score(ENDINGS[over]), scores)
        assert_array_equal(batch.empties(ANY), 64 - grids(ANY).sum(axis=(1, 2, 3)))

    def test_every_position_says_where_it_is_from(self):
        games = [kaeshi.Game.parse(text) for text in (FULL_GAME, WIPE_OUT, EARLY_PASS)]
        games.insert(1, kaeshi.Game(games[0].boards[30]))
        rows = [
            (board, index, game.boards[0].empties - board.empties, kaeshi.move_number(move))
            for index, game in enumerate(games)
            for board, move in zip(game.boards, [*game.moves, kaeshi.NO_MOVE], strict=True)
        ]
        boards, *columns = zip(*rows, strict=True)
        found = batch.every_position(games)
        assert_array_equal(found.positions, batch.pack(boards))
        assert_array_equal(found[1:], columns)
        self.assertEqual(batch.every_position([]).positions.shape, (0, 2))


class SymmetryTest(unittest.TestCase):
    def test_each_is_the_one_that_its_bits_name(self):
        for symmetry in range(8):
            image = grids(ANY)[..., :: -1 if symmetry & 2 else 1, :: -1 if symmetry & 1 else 1]
            image = image.swapaxes(-1, -2) if symmetry & 4 else image
            turned = batch.transform(ANY, symmetry)
            assert_array_equal(grids(turned), image)
            assert_array_equal(batch.transform(turned, batch.inverse(symmetry)), ANY)

    def test_moves_and_their_scores_follow_their_positions(self):
        symmetries = np.arange(len(ENDINGS)) % 8
        turned = batch.transform(ENDINGS, symmetries)
        found = batch.solve(ENDINGS, all_moves=True)
        moved = batch.transform_move_scores(found.move_scores, symmetries)
        assert_array_equal(moved, true_move_scores(turned))
        after = batch.play(turned, batch.transform_moves(found.moves, symmetries))
        assert_array_equal(after, batch.transform(batch.play(ENDINGS, found.moves), symmetries))

    def test_all_eight_images_have_one_canonical_form(self):
        images = batch.transform(ANY, np.arange(8)[:, np.newaxis])
        forms, symmetries = batch.canonical(images)
        assert_array_equal(forms, np.broadcast_to(forms[0], forms.shape))
        assert_array_equal(batch.transform(images, symmetries), forms)

    def test_bad_input(self):
        for cause, call in [
            ("symmetries must be integers from 0 to 7", lambda: batch.transform(ANY, 8)),
            ("symmetries must be", lambda: batch.inverse(1.0)),
            ("moves must be integers from 0 to 65", lambda: batch.transform_moves([-1], 0)),
            (r"shape \(..., 65\)", lambda: batch.transform_move_scores(np.zeros(64), 0)),
            ("game 1: .*illegal", lambda: batch.every_position(["f5", "f5f5"])),
            ("solve_empties must be", lambda: batch.analyze(ANY, depth=1, solve_empties=65)),
        ]:
            with self.subTest(cause), self.assertRaisesRegex(ValueError, cause):
                call()
