import tempfile
import unittest
from pathlib import Path

from support import SEVEN_EMPTIES, json_lines, run

SMALL = ["--batches", 1, "--games", 70, "--positions", 2, "--proofs", 1, "--threads", 2]


class TrainTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def test_the_loop_makes_usable_weights_from_nothing_and_resumes(self):
        first = run("train", "loop", self.folder, "--from-zero", "--generations", 1, *SMALL)
        self.assertEqual(first.returncode, 0, first.stderr)
        self.assertIn("linear error", first.stderr)
        self.assertIn("error in discs by empties", first.stderr)
        more = run("train", "loop", self.folder, "--from-zero", "--generations", 2, *SMALL)
        self.assertNotIn("generation 1 of", more.stderr)
        self.assertIn("self-play: batch 2 of 2", more.stderr)

        weights = more.stdout.strip()
        [solved] = json_lines(run("solve", SEVEN_EMPTIES, "--json", "--weights", weights).stdout)
        self.assertEqual((solved["move"], solved["score"]), ("f1", 4))
        static = ["analyze", SEVEN_EMPTIES, "--json", "--depth", 0]
        [ours], [built_in] = (
            json_lines(run(*static, *f).stdout) for f in (["--weights", weights], [])
        )
        self.assertNotEqual(ours["score"], built_in["score"])

    def test_faults_are_named_before_any_work(self):
        for out, cause in (("w", "no training data here"), ("missing/w", "no such folder")):
            result = run("train", "fit", self.folder, "--out", self.folder / out)
            self.assertEqual(result.returncode, 1)
            self.assertIn(cause, result.stderr)
        self.assertEqual(list(self.folder.iterdir()), [])
