"""What a Result says of the position, when only some of its moves are solved."""

import unittest

from kaeshi import Board, Engine, Result

# Both are worth +8, by g2 and by f3.
CUT_SHORT_AT = {
    "-OOOOOO--OOXXO-OXOOOOXOOXOXOXOXOXOXXOOOOXXXOOOOOXXXO------------ X": 370_000,
    "OXXXX-O-OOXX--OOOXOX--O-XXOOXOOOXXOXXXO-XOXOXOO-X-OOOXO----OXXXX X": 40_000,
}


def every_move(position: Board | str, nodes: int) -> Result:
    return Engine(threads=1).analyze(position, nodes=nodes, lines=64)


class PositionProofTest(unittest.TestCase):
    def test_one_solved_move_does_not_solve_the_position(self):
        results = [
            every_move(board, nodes * tenths // 10)
            for board, nodes in CUT_SHORT_AT.items()
            for tenths in range(4, 24)
        ]
        self.assertEqual([r.score for r in results if r.exact and r.score != 8], [])
        self.assertTrue(any(r.lines[0].exact and not r.exact for r in results))
        for result in results:
            self.assertTrue(result.bounds[0] <= 8 <= result.bounds[1], result)

    def test_a_solved_position_has_closed_bounds(self):
        for board in CUT_SHORT_AT:
            result = Engine(threads=1).solve(board)
            self.assertEqual((result.exact, result.bounds), (True, (8, 8)))

    def test_mirror_images_share_a_score(self):
        self.assertEqual(len({line.score for line in every_move(Board(), 100_000).lines}), 1)
        scores = {line.move: line.score for line in every_move("f5f6e6", 50_000).lines}
        self.assertEqual(scores["f4"], scores["d6"])
