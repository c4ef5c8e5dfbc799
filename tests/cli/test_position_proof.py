"""What analyze says of a position, when only some of its moves are solved."""

import unittest

from support import json_lines, run

# Both are worth +8, by g2 and by f3.
CUT_SHORT_AT = {
    "-OOOOOO--OOXXO-OXOOOOXOOXOXOXOXOXOXXOOOOXXXOOOOOXXXO------------ X": 370_000,
    "OXXXX-O-OOXX--OOOXOX--O-XXOOXOOOXXOXXXO-XOXOXOO-X-OOOXO----OXXXX X": 40_000,
}
START = "-" * 27 + "OX------XO" + "-" * 27 + " X"
# The limits around each example, so that the tests outlive a change to the search.
CASES = [
    (board, nodes * tenths // 10)
    for board, nodes in CUT_SHORT_AT.items()
    for tenths in range(4, 24)
]


def every_move(position, nodes, *flags):
    return run("analyze", position, "--all-moves", "--nodes", nodes, "--threads", 1, *flags).stdout


class PositionProofTest(unittest.TestCase):
    def test_one_solved_move_does_not_solve_the_position(self):
        results = [json_lines(every_move(*case, "--json"))[0] for case in CASES]
        self.assertEqual([r["score"] for r in results if r["exact"] and r["score"] != 8], [])
        self.assertEqual({r.get("outcome", "win") for r in results}, {"win"})
        self.assertTrue(any(r["moves"][0]["exact"] and not r["exact"] for r in results))
        for result in results:
            self.assertTrue(result["bounds"]["lower"] <= 8 <= result["bounds"]["upper"], result)

    def test_the_first_row_of_the_table_is_the_positions(self):
        rows = [every_move(*case).splitlines()[1].split()[3:5] for case in CASES]
        self.assertEqual([row for row in rows if row[1] == "exact" and row[0] != "+8"], [])

    def test_a_solved_move_has_its_line_while_others_are_still_searched(self):
        results = [json_lines(every_move(*case, "--json"))[0] for case in CASES]
        solved = [[move for move in r["moves"] if move["exact"]] for r in results]
        self.assertTrue(any(r["moves"][1]["exact"] and not r["exact"] for r in results))
        for moves in solved:
            # The limit may have come while the last was being played out.
            self.assertLessEqual(sum(len(move["pv"]) < 10 for move in moves), 1, moves)

    def test_mirror_images_share_a_score(self):
        def scores(position, nodes):
            moves = json_lines(every_move(position, nodes, "--json"))[0]["moves"]
            return {move["move"]: move["score"] for move in moves}

        self.assertEqual(len(set(scores(START, 100_000).values())), 1)
        diagonal = scores("f5f6e6", 50_000)
        self.assertEqual(diagonal["f4"], diagonal["d6"])
