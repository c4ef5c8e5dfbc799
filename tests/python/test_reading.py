import tempfile
import unittest
import warnings
from pathlib import Path

import kaeshi
from inputs import SEVEN_EMPTIES
from kaeshi import Board, Game


class ReadingTest(unittest.TestCase):
    def test_a_guessed_encoding_is_named_and_can_be_overruled(self):
        table = "Black;Moves\nИван;f5d6\n".encode("cp1251")
        path = Path(self.enterContext(tempfile.TemporaryDirectory())) / "club.csv"
        path.write_bytes(table)
        for read in (
            lambda **stated: Game.parse(table, **stated),
            lambda **stated: next(kaeshi.read_games(path, **stated)),
        ):
            with self.assertWarnsRegex(UserWarning, "read as Windows-1252; .* encoding="):
                read()
            with warnings.catch_warnings():
                warnings.simplefilter("error")
                self.assertEqual(read(encoding="windows-1251").headers, {"black": "Иван"})
            with self.assertRaisesRegex(ValueError, "not an encoding"):
                read(encoding="klingon")

    def test_what_is_in_doubt_is_a_warning(self):
        with self.assertWarnsRegex(UserWarning, "not in the calendar"):
            self.assertEqual(Game.parse("Date: 30 Feb 2024\nf5").moves, ("f5",))

    def test_a_notebook_picture_reads_back(self):
        board = Board.parse(SEVEN_EMPTIES)
        self.assertEqual(Board.parse(board._repr_svg_()), board)
