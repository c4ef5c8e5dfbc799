import os
import random
import shutil
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from support import FULL_GAME, KAESHI, ROOT, SEVEN_EMPTIES, TIMEOUT, WIPE_OUT, json_lines, run
from test_match import mock

SMALL = ["--threads", 1, "--hash", 1]
ENDGAMES = [FULL_GAME[: 2 * plies] for plies in range(49, 60)]
MPIRUN = shutil.which("mpirun.openmpi")


def without(lines, *keys):
    return [{key: value for key, value in line.items() if key not in keys} for line in lines]


def scores(text):
    return [(line["board"], line["score"], line["exact"]) for line in json_lines(text)]


def wait_for(condition):
    deadline = time.monotonic() + TIMEOUT
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.002)


def line_count(path):
    return path.read_bytes().count(b"\n") if path.exists() else 0


class ShardCase(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.input = self.folder / "input.txt"
        self.out = self.folder / "job"
        self.write(ENDGAMES)
        self.solve = ["solve", self.input, *SMALL]

    def write(self, lines):
        self.input.write_text("".join(line + "\n" for line in lines))

    def file(self, index, count):
        return self.out / f"shard-{index}-of-{count}.tsv"

    def expect(self, status, *args, **options):
        done = run(*args, **options)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def shard(self, command, which, status=0, **options):
        return self.expect(status, *command, "--shard", which, "--out", self.out, **options)

    def merge(self, status=0):
        return self.expect(status, "merge", self.out)

    def all_shards(self, command, count, status=0):
        for index in range(count, 0, -1):
            self.assertEqual(self.shard(command, f"{index}/{count}").stdout, "")
        return self.merge(status)

    def start(self, command):
        process = subprocess.Popen(list(map(str, command)), stderr=subprocess.DEVNULL)
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)
        return process


class ShardTest(ShardCase):
    def test_solve_gives_the_scores_of_one_process_in_order(self):
        alone = scores(self.expect(0, *self.solve, "--json").stdout)
        self.assertEqual(len(alone), len(ENDGAMES))
        self.assertEqual(scores(self.all_shards(self.solve, 3).stdout), alone)
        self.assertEqual([line_count(self.file(i, 3)) - 1 for i in (1, 2, 3)], [4, 4, 3])

    def test_analyze_and_review_give_the_lines_of_one_process(self):
        self.write([FULL_GAME[:plies] for plies in (4, 8, 12)] + [WIPE_OUT])
        for command in ["analyze", "--depth", 0], ["review", "--depth", 1]:
            command = [*command, self.input, "--threads", 2, "--hash", 2]
            self.out = self.folder / command[0]
            alone = json_lines(self.expect(0, *command, "--json").stdout)
            merged = json_lines(self.all_shards(command, 2).stdout)
            self.assertEqual(len(merged), 4)
            self.assertEqual(without(merged, "seconds"), without(alone, "seconds"))

    def test_more_shards_than_records(self):
        self.assertEqual(len(scores(self.all_shards(["solve", WIPE_OUT, *SMALL], 2).stdout)), 1)

    def test_the_merge_fails_on_bad_records_and_wrong_scores(self):
        self.write([SEVEN_EMPTIES + ";", "f5f5", SEVEN_EMPTIES + "; A5:+63;", ENDGAMES[0]])
        alone = self.expect(1, *self.solve, "--json")
        merged = self.all_shards(self.solve, 2, status=1)
        self.assertEqual(scores(merged.stdout), scores(alone.stdout))
        self.assertEqual(merged.stderr, alone.stderr.replace(f"{self.input}: ", ""))
        self.assertRegex(merged.stderr, r"line 2.*\n.*line 3")

    def test_the_merge_names_what_is_missing(self):
        self.write([WIPE_OUT] * 30)
        self.shard(self.solve, "1/3")
        self.shard(self.solve, "2/3")
        os.truncate(self.file(2, 3), self.file(2, 3).stat().st_size - 1)
        merged = self.merge(1)
        self.assertEqual(len(scores(merged.stdout)), 19)
        self.assertIn("shard-2-of-3.tsv: line 11 is cut short", merged.stderr)
        self.assertIn("shard 2/3 lacks 1 record: 29\n", merged.stderr)
        self.assertRegex(merged.stderr, r"shard 3/3 has not .* 10 records: 3, 6, .* \.\.\. 30\n")
        self.assertNotIn("shard 1/3", merged.stderr)

    def test_a_rerun_keeps_whole_lines_and_redoes_the_rest(self):
        expected = scores(self.all_shards(self.solve, 1).stdout)
        whole = self.file(1, 1).read_bytes()
        heading = whole.index(b"\n") + 1
        cuts = [0, 5, heading - 1, heading, len(whole) - 1, len(whole)]
        for cut in cuts + random.Random(1).sample(range(len(whole)), 3):
            # Zeros are what a power cut leaves.
            self.file(1, 1).write_bytes(whole[:cut] + bytes(cut % 2 * 100 if cut > heading else 0))
            self.assertEqual(scores(self.all_shards(self.solve, 1).stdout), expected)
            kept = whole[: whole.rfind(b"\n", 0, cut) + 1]
            self.assertTrue(self.file(1, 1).read_bytes().startswith(kept))

    def test_a_changed_score_is_never_merged(self):
        expected = scores(self.all_shards(self.solve, 1).stdout)
        lines = self.file(1, 1).read_text().splitlines(keepends=True)
        lines[4] = lines[4].replace('"score":', '"score":1')
        self.file(1, 1).write_text("".join(lines))
        merged = self.merge(1)
        self.assertEqual(scores(merged.stdout), expected[:3])
        self.assertIn("line 5 is damaged", merged.stderr)
        self.assertIn("3 of them earlier", self.shard(self.solve, "1/1").stderr)
        self.assertEqual(scores(self.merge().stdout), expected)

    def test_another_job_is_refused_and_nothing_is_touched(self):
        analyze = ["analyze", self.input, *SMALL, "--depth", 1]
        self.shard(analyze, "1/2")
        before = self.file(1, 2).read_bytes()
        for command, which, cause in [
            ([*analyze[:-1], 2], "1/2", "--depth is 1 there and 2 here"),
            ([*analyze, "--all-moves"], "2/2", "--all-moves is not given there"),
            ([*analyze, "--no-book"], "2/2", "the book is built in"),
            (analyze, "1/3", "the number of shards is 2 there and 3 here"),
            (self.solve, "1/2", "the command is analyze there and solve here"),
        ]:
            self.assertIn(cause, self.shard(command, which, 1).stderr)
        self.write(reversed(ENDGAMES))
        self.assertIn("the checksum of the input", self.shard(analyze, "1/2", 1).stderr)
        self.assertEqual(list(self.out.iterdir()), [self.file(1, 2)])
        self.assertEqual(self.file(1, 2).read_bytes(), before)

    def test_the_built_in_book_and_its_file_make_one_job(self):
        analyze = ["analyze", self.input, *SMALL, "--depth", 1]
        self.shard(analyze, "1/2")
        other = ["--book", ROOT / "tests/releases/1/files/small.book"]
        self.assertIn("the book is built in", self.shard([*analyze, *other], "2/2", 1).stderr)
        self.shard([*analyze, "--book", ROOT / "assets/book.bin"], "2/2")
        self.assertEqual(len(scores(self.merge().stdout)), len(ENDGAMES))

    def test_release_1s_built_in_book_and_its_file_make_one_job(self):
        # Release 1 wrote one shard with each.
        merged = self.expect(0, "merge", ROOT / "tests/releases/1/files/book-job")
        self.assertEqual(len(scores(merged.stdout)), 2)

    def test_a_rerun_may_move_the_input_and_change_the_resources(self):
        self.shard(self.solve, "1/1")
        moved = self.input.rename(self.folder / "moved.txt")
        done = self.shard(["solve", moved, "--threads", 2, "--hash", 2], "1/1")
        self.assertIn("11 records done, 11 of them earlier", done.stderr)

    def test_the_merge_refuses_strange_files(self):
        self.assertIn("cannot list", self.merge(1).stderr)
        self.shard([*self.solve, "--wld"], "2/2")
        foreign = self.file(2, 2).read_text()
        self.file(2, 2).unlink()
        self.assertIn("no shard has written here", self.merge(1).stderr)
        self.shard(self.solve, "1/2")
        own = self.file(1, 2).read_text()
        for content, cause in [
            (foreign, "--wld is given there"),
            (own, "two files of shard 1"),
            (own.replace("solve", "salve"), "line 1 is damaged"),
            (own.replace("shard\t1", "shard\t2", 1), "version '2'"),
            ("my notes", "not a Kaeshi shard file"),
        ]:
            self.file(2, 2).write_text(content)
            merged = self.merge(1)
            self.assertIn(cause, merged.stderr)
            self.assertEqual(merged.stdout, "")
            self.shard(self.solve, "2/2", 1)
            self.assertEqual(self.file(2, 2).read_text(), content)

    def test_a_search_that_is_cut_short_is_not_saved_and_a_shard_runs_only_once(self):
        for name in "analyze", "review":
            self.out = self.folder / name
            self.write([WIPE_OUT if name == "analyze" else "f5f5", FULL_GAME[:40]])
            command = [name, self.input, *SMALL, "--time", 1000]
            process = self.start([KAESHI, *command, "--shard", "1/1", "--out", self.out])
            wait_for(lambda: line_count(self.file(1, 1)) == 2)
            self.assertIn("another process is writing it", self.shard(command, "1/1", 1).stderr)
            process.terminate()
            self.assertEqual(process.wait(TIMEOUT), -signal.SIGTERM)
            self.assertIn("lacks 1 record: 2\n", self.merge(1).stderr)

    def test_launchers_count_from_zero(self):
        self.shard(self.solve, "slurm", env={"SLURM_PROCID": "0", "SLURM_NTASKS": "2"})
        mpi = {"OMPI_COMM_WORLD_RANK": "1", "OMPI_COMM_WORLD_SIZE": "2"}
        self.shard(self.solve, "mpi", env=mpi)
        self.assertEqual(len(scores(self.merge().stdout)), len(ENDGAMES))
        unasked = self.expect(0, *self.solve, "--json", env=mpi)
        self.assertEqual(len(scores(unasked.stdout)), len(ENDGAMES))

    def test_wrong_usage(self):
        for which in "0/2", "3/2", "1/10001", "1", "a/b", "1/2/3", "mpi":
            self.assertIn("--shard: ", self.shard(self.solve, which, 2).stderr)
        self.expect(2, *self.solve, "--shard", "1/2")
        self.expect(2, *self.solve, "--out", self.out)
        self.shard(["review", WIPE_OUT, "--svg", self.folder / "a.svg"], "1/2", 2)
        self.assertIn("--seed", self.shard(["match", "a", "b"], "1/2", 2).stderr)
        self.shard(["match", "a", "b", "--seed", 1, "--sprt", "0,5"], "1/2", 2)
        self.expect(2, "train", "selfplay", self.out, "--from-zero", "--shard", "1/2")
        self.assertIn("plain file", self.shard(["solve", "-"], "1/2", 1, stdin=WIPE_OUT).stderr)
        self.assertFalse(self.out.exists())

    def test_a_match_gives_the_games_and_summary_of_one_process(self):
        self.write(["f5d6", "f5f6", "f5f4"])
        command = ["match", mock("nboard"), mock("gtp"), "--openings", self.input, "--seed", 3]
        *games, summary = json_lines(self.expect(0, *command, "--json").stdout)
        self.all_shards([*command, "--concurrency", 2], 2)
        # A kill between the two games of an opening.
        os.truncate(self.file(1, 2), self.file(1, 2).stat().st_size - 9)
        self.assertIn("shard 1/2 lacks 1 game: 6\n", self.merge(1).stderr)
        self.assertIn("--seed is 3 there", self.shard([*command[:-1], 4], "1/2", 1).stderr)
        self.assertIn("4 games done, 3 of them earlier", self.shard(command, "1/2").stderr)
        merged = self.merge()
        *merged_games, merged_summary = json_lines(merged.stdout)
        self.assertEqual(without(merged_games, "seconds"), without(games, "seconds"))
        self.assertEqual(without([merged_summary], "engines"), without([summary], "engines"))
        self.assertIn("6 games, seed 3", merged.stderr)

    def test_a_merged_match_counts_forfeits(self):
        command = ["match", mock("nboard"), "true", "--games", 2, "--plies", 0, "--seed", 1]
        summary = json_lines(self.all_shards(command, 1).stdout)[-1]
        self.assertEqual([engine["forfeits"] for engine in summary["engines"]], [0, 2])

    def test_self_play_gives_the_batches_of_one_process(self):
        def play(folder, *more, status=0):
            flags = ["--batches", 3, "--games", 1, "--depth", 1, "--solve-empties", 2]
            return self.expect(status, "train", "selfplay", folder, *flags, "--threads", 1, *more)

        def batches(folder):
            return {path.name: path.read_bytes() for path in folder.glob("*.ktd")}

        play(self.folder / "alone")
        play(self.out, "--shard", "2/2")
        self.assertIn("lacks 2 batches: 1, 3\n", self.merge(1).stderr)
        refused = play(self.out, "--shard", "1/2", "--seed", 9, status=1)
        self.assertIn("--seed is 0 there and 9 here", refused.stderr)
        play(self.out, "--shard", "1/2")
        self.assertEqual([line["batch"] for line in json_lines(self.merge().stdout)], [1, 2, 3])
        self.assertEqual(batches(self.out), batches(self.folder / "alone"))
        os.truncate(self.out / "batch-000001.ktd", 40)
        self.assertRegex(self.merge(1).stderr, r"(?s)cut short.*lacks 1 batch: 2\n")
        self.assertIn("keeping 2 batches", play(self.folder / "alone", "--shard", "1/2").stderr)


@unittest.skipUnless(MPIRUN, "Open MPI is not installed")
class MpirunTest(ShardCase):
    def test_the_rerun_after_a_killed_rank_gives_the_scores_of_one_process(self):
        self.write([FULL_GAME[: 2 * plies] for plies in range(44, 56)] * 10)

        def mpirun(script):
            command = [MPIRUN, "-n", 3, "--host", "localhost:3", "--bind-to", "none"]
            command += ["--allow-run-as-root", "--mca", "plm", "isolated"]
            command += ["--mca", "btl", "self,vader", "--mca", "oob_tcp_if_include", "lo"]
            command += ["sh", "-c", script, "sh", KAESHI, *self.solve]
            return self.start([*command, "--shard", "mpi", "--out", self.out]).wait(TIMEOUT)

        # The kernel kills rank 1 when its file reaches 2 kB, so no timing is involved.
        doomed = '[ "$OMPI_COMM_WORLD_RANK" != 1 ] || { ulimit -c 0; ulimit -f 4; }; exec "$@"'
        self.assertEqual(mpirun(doomed), 128 + signal.SIGXFSZ)
        self.assertIn("shard 2/3 lacks", self.merge(1).stderr)
        kept = self.file(2, 3).read_bytes().rpartition(b"\n")[0]
        self.assertGreater(kept.count(b"\n"), 1)

        self.assertEqual(mpirun('exec "$@"'), 0)
        self.assertTrue(self.file(2, 3).read_bytes().startswith(kept))
        alone = scores(self.expect(0, *self.solve, "--json").stdout)
        self.assertEqual(len(alone), 120)
        self.assertEqual(scores(self.merge().stdout), alone)
