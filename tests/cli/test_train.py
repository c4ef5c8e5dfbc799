import lzma
import tempfile
import unittest
from pathlib import Path

from support import ROOT, SEVEN_EMPTIES, json_lines, run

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
        self.assertIn("generation-1.weights from an earlier run", more.stderr)
        self.assertIn("self-play: batch 2 of 2", more.stderr)
        self.assertIn("no proofs held out", more.stderr)
        self.assertIn("--proofs 0 keeps the old ordering", more.stderr)
        again = run("train", "selfplay", self.folder, "--batches", 2)
        self.assertIn("already holds these batches", again.stderr)

        weights = more.stdout.strip()
        [solved] = json_lines(run("solve", SEVEN_EMPTIES, "--json", "--weights", weights).stdout)
        self.assertEqual((solved["move"], solved["score"]), ("f1", 4))
        static = ["analyze", SEVEN_EMPTIES, "--json", "--depth", 0]
        [ours], [built_in] = (
            json_lines(run(*static, *f).stdout) for f in (["--weights", weights], [])
        )
        self.assertNotEqual(ours["score"], built_in["score"])

    def test_a_checkpoint_of_another_job_is_not_dropped_in_silence(self):
        files = ROOT / "tests/releases/1/files"
        checkpoint = lzma.decompress((files / "fitted.bin.checkpoint.xz").read_bytes())
        (self.folder / "w.checkpoint").write_bytes(checkpoint)
        result = run("train", "fit", files / "few", "--out", self.folder / "w")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn("w.checkpoint is from other flags, data or weights", result.stderr)

    def test_faults_are_named_before_any_work(self):
        for out, cause in (("w", "no training data here"), ("missing/w", "no such folder")):
            result = run("train", "fit", self.folder, "--out", self.folder / out)
            self.assertEqual(result.returncode, 1)
            self.assertIn(cause, result.stderr)
        self.assertEqual(list(self.folder.iterdir()), [])
