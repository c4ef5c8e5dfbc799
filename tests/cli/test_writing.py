"""Every command that writes, against every kind of file."""

import dataclasses
import itertools
import os
import resource
import shlex
import shutil
import signal
import stat
import subprocess
import tempfile
import unittest
from pathlib import Path

from support import EARLY_PASS, FULL_GAME, KAESHI, SEVEN_EMPTIES, TIMEOUT, WINE, WIPE_OUT, run

SMALL = "--threads 1 --hash 1"
REVIEW = f"review {WIPE_OUT} --depth 1 {SMALL}"
ENGINE = shlex.quote(f"../kaeshi nboard --depth 1 {SMALL}")
MATCH = f"match {ENGINE} {ENGINE} --games 2 --seed 1 --plies 0"
CALIBRATE = "train calibrate ../data --positions 0 --proofs 0"
NOBODY = 65534


@dataclasses.dataclass(frozen=True)
class Writer:
    kind: str
    command: str  # {} stands for the file
    file: str = "out"
    stdin: str = ""
    creates: bool = True
    appends: bool = False

    @property
    def takes_streams(self):
        return self.kind not in ("book", "shard")


WRITERS = [
    Writer("book", f"book build --positions 3 --depth 1 {SMALL} --book {{}}"),
    Writer("book", f"book learn f5d6 --depth 1 {SMALL} --book {{}}"),
    Writer("book", "book merge ../book --book {}"),
    Writer("book", "book import ../edax --book {}"),
    Writer("book", "book prune --plies 1 --book {}", creates=False),
    Writer("edax", "book export {} --book ../book"),
    Writer("svg", f"{REVIEW} --svg {{}}"),
    Writer("games", f"{REVIEW} --annotate {{}}", "out.ggf"),
    Writer("games", f"{MATCH} --save {{}}", "out.ggf", appends=True),
    Writer("games", f"play {WIPE_OUT} {SMALL}", "out.ggf", stdin="save! {}\n"),
    Writer("weights", "train fit ../data --epochs 1 --out {}"),
    Writer("weights", f"{CALIBRATE} --out {{}}"),
    Writer(
        "shard",
        f"solve '{SEVEN_EMPTIES}' {SMALL} --shard 1/1 --out .",
        "shard-1-of-1.tsv",
        appends=True,
    ),
]
MARKS = {
    "book": b"KAESHIBK",
    "edax": b"XADEKOOB",
    "svg": b"<svg",
    "games": b"(;GM[Othello]",
    "weights": b"KAESHIWT",
    "shard": b"kaeshi-shard",
}


def contents(folder):
    return {p.name: p.read_bytes() if p.is_file() else None for p in folder.iterdir()}


class WritingTest(unittest.TestCase):
    """Each case has a folder of its own, below one that holds a sample of each kind of file."""

    @classmethod
    def setUpClass(cls):
        top = tempfile.TemporaryDirectory()
        cls.addClassCleanup(top.cleanup)
        cls.top = cls.folder = Path(top.name)
        cls.top.chmod(0o755)
        cls.numbers = itertools.count()
        # The build's folder may be closed to the unprivileged user.
        shutil.copy(KAESHI, cls.top / "kaeshi")
        if WINE:
            (cls.top / "kaeshi.exe").symlink_to(KAESHI + ".exe")
        for command in (
            f"book build --positions 2 --depth 1 {SMALL} --book book",
            "book export edax --book book",
            f"{REVIEW} --svg svg",
            "archive import f5d6 --db archive",
            "train selfplay data --batches 1 --games 20 --depth 1 --solve-empties 0 --threads 1",
            "train calibrate data --positions 0 --proofs 0 --out weights",
            WRITERS[-1].command,
        ):
            done = cls.kaeshi(command)
            assert done.returncode == 0, done.stderr
        (cls.top / "shard-1-of-1.tsv").rename(cls.top / "shard")
        shutil.copy(cls.top / "data" / "batch-000000.ktd", cls.top / "batch")
        (cls.top / "games").write_text(run("convert", WIPE_OUT, "--to", "ggf").stdout)
        (cls.top / "notes").write_text("Buy milk.\n")
        for path in cls.top.rglob("*"):
            path.chmod(0o755)

    def setUp(self):
        self.enter_new_folder()

    @classmethod
    def enter_new_folder(cls):
        cls.folder = cls.top / f"case-{next(cls.numbers)}"
        cls.folder.mkdir()
        cls.folder.chmod(0o777)

    @classmethod
    def start(cls, command, unprivileged=False, **options):
        if unprivileged and os.geteuid() == 0:
            options.update(user=NOBODY, group=NOBODY, extra_groups=[])
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen(
            [cls.top / "kaeshi", *shlex.split(command)],
            cwd=cls.folder,
            encoding="latin-1",
            **{**pipes, **options},
        )

    @classmethod
    def kaeshi(cls, command, text=None, **options):
        with cls.start(command, **options) as process:
            try:
                out, errors = process.communicate(text, timeout=TIMEOUT)
            finally:
                process.kill()
        return subprocess.CompletedProcess(command, process.returncode, out, errors)

    def each(self, check, wanted=lambda writer: True):
        for writer in filter(wanted, WRITERS):
            with self.subTest(command=writer.command):
                self.enter_new_folder()
                check(writer, self.folder / writer.file)

    def place(self, sample, file, mode=0o666):
        file = self.folder / file
        shutil.copy(self.top / sample, file)
        file.chmod(mode)
        return file

    def write(self, writer, file=None, **options):
        file = file or writer.file
        return self.kaeshi(writer.command.format(file), writer.stdin.format(file), **options)

    def assert_done(self, done):
        self.assertEqual(done.returncode, 0, done.stderr)

    def assert_writes(self, writer, target):
        self.assert_done(self.write(writer))
        self.assertTrue(target.read_bytes().startswith(MARKS[writer.kind]))

    def assert_fails(self, done, cause):
        self.assertEqual(done.returncode, 1, done.stderr)
        self.assertRegex(done.stderr + (done.stdout or ""), cause)

    def assert_refused(self, writer, cause, file=None, **options):
        before = contents(self.folder)
        done = self.write(writer, file, **options)
        self.assert_fails(done, cause)
        self.assertEqual(contents(self.folder), before)
        if not writer.stdin:
            self.assertEqual((done.stdout, done.stderr.count("\n")), ("", 1), "it did some work")

    def test_a_new_file_is_all_that_is_left(self):
        def check(writer, file):
            self.assert_writes(writer, file)
            self.assertEqual(list(self.folder.iterdir()), [file])

        self.each(check, lambda writer: writer.creates)

    def test_an_empty_file_is_of_every_kind(self):
        def check(writer, file):
            file.touch()
            self.assert_writes(writer, file)

        self.each(check, lambda writer: writer.creates)

    def test_a_file_of_the_same_kind_is_written_through_links_and_keeps_its_mode(self):
        def check(writer, file):
            target = self.place(writer.kind, "target", 0o640)
            if os.geteuid() == 0:
                os.chown(target, NOBODY, NOBODY)
            before = target.stat()
            file.symlink_to("target")
            # Held open, or a second save could be given the old file's number.
            with target.open("rb"):
                self.assert_writes(writer, target)
            self.assertTrue(file.is_symlink())
            after = target.stat()
            self.assertEqual((stat.S_IMODE(after.st_mode), after.st_uid), (0o640, before.st_uid))
            self.assertEqual(after.st_ino == before.st_ino, writer.appends)
            self.assertEqual(set(self.folder.iterdir()), {file, target})

        self.each(check)

    def test_a_dangling_link_gets_its_file(self):
        def check(writer, file):
            (self.folder / "below").mkdir()
            file.symlink_to("below/target")
            self.assert_writes(writer, self.folder / "below" / "target")

        self.each(check, lambda writer: writer.creates)

    def test_a_file_of_another_kind_is_refused(self):
        def check(writer, file):
            for sample in {*MARKS, "archive", "batch", "notes"} - {writer.kind}:
                # "save!" is a request to replace text, and keeps a backup.
                if not (writer.stdin and sample == "notes"):
                    self.place(sample, file)
                    self.assert_refused(writer, f"{writer.file}: .*(not|this is an Edax) ")

        self.each(check)

    def test_a_read_only_file_is_refused(self):
        def check(writer, file):
            self.place(writer.kind, file, 0o444)
            self.assert_refused(writer, "read-only")

        self.each(check)

    @unittest.skipUnless(os.geteuid() == 0, "only root can make another user's file")
    def test_another_users_file_is_refused(self):
        def check(writer, file):
            self.place(writer.kind, file, 0o644)
            self.assert_refused(writer, "Permission denied", unprivileged=True)

        self.each(check)

    def test_a_read_only_folder_is_refused(self):
        def check(writer, file):
            if not writer.appends:
                self.place(writer.kind, file)
            self.folder.chmod(0o555)
            self.assert_refused(writer, "Permission denied", unprivileged=True)

        self.each(check)
        for step in ("selfplay", "loop"):
            training = Writer("batch", f"train {step} . --games 2")
            self.assert_refused(training, "Permission denied", unprivileged=True)

    def test_what_can_be_no_file_is_refused(self):
        def check(writer, file):
            file.mkdir()
            self.assert_refused(writer, "is a folder|not a regular file|Is a directory")
            file.rmdir()
            if not WINE:
                file.symlink_to(writer.file)
                self.assert_refused(writer, "symbolic links")
            if writer.kind != "shard":
                self.assert_refused(writer, "(?i)no such", f"missing/{writer.file}")

        self.each(check)

    def test_devices_and_pipes_are_written_to(self):
        # Unprivileged, so that no fault of the program can replace a device.
        def check(writer, file):
            file.symlink_to("/dev/null")
            if not writer.takes_streams:
                self.assert_refused(writer, "not a (regular )?file", unprivileged=True)
                return
            self.assert_done(self.write(writer, unprivileged=True))
            file.unlink()
            file.symlink_to("/dev/full")
            self.assert_fails(self.write(writer, unprivileged=True), "No space left")
            file.unlink()
            file.symlink_to("/dev/stdout")
            done = self.write(writer, unprivileged=True)
            self.assertIn(MARKS[writer.kind].decode(), done.stdout)
            self.assertEqual(list(self.folder.iterdir()), [file])

        (self.top / "data").chmod(0o777)
        self.each(check)

    def test_a_named_pipe_is_written_to(self):
        pipe = self.folder / "pipe"
        os.mkfifo(pipe)
        reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
        self.addCleanup(os.close, reader)
        self.assert_done(self.kaeshi("book export pipe --book ../book"))
        self.assertEqual(len(os.read(reader, 4096)), (self.top / "edax").stat().st_size)

    def test_standard_output_in_a_file_keeps_both_texts(self):
        (self.folder / "link").symlink_to("/dev/stdout")
        with open(self.folder / "log", "w") as log:
            self.assert_done(self.kaeshi(f"{REVIEW} --svg link", stdout=log, unprivileged=True))
        self.assertRegex((self.folder / "log").read_text(), r"(?s)Black.*<svg.*</svg>")

    def test_a_write_that_fails_halfway_leaves_the_file_whole(self):
        def limit():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))

        def check(writer, file):
            before = self.place(writer.kind, file).read_bytes()
            self.assert_fails(self.write(writer, preexec_fn=limit), "File too large")
            self.assertEqual(contents(self.folder), {writer.file: before})

        self.each(check, lambda writer: writer.kind != "shard")

    def test_an_input_is_refused_under_any_name(self):
        def stdin():
            return self.enterContext(open(self.folder / "in.ggf"))

        for sample, command in (
            ("games", f"review in.ggf {SMALL} --annotate {{}}"),
            ("games", f"review - {SMALL} --annotate {{}}"),
            ("games", f"match {ENGINE} {ENGINE} --openings start.ggf --save {{}}"),
            ("book", f"{REVIEW} --book in.ggf --svg {{}}"),
            ("book", "book export {} --book in.ggf"),
            ("weights", f"{CALIBRATE} --weights in.ggf --out {{}}"),
            ("weights", "train fit ../data --weights in.ggf --out {}"),
        ):
            if WINE and " - " in command:
                continue  # Wine cannot tell which file Unix has opened for it.
            self.enter_new_folder()
            file = self.place(sample, "in.ggf")
            if "match" in command:
                file.write_text("f5d6\n")
            (self.folder / "start.ggf").symlink_to(file)
            os.link(file, self.folder / "hard.ggf")
            for name in ("./in.ggf", "start.ggf", "hard.ggf"):
                with self.subTest(command=command, name=name):
                    writer = Writer(sample, command)
                    self.assert_refused(writer, "is the input|holds a Kaeshi", name, stdin=stdin())

    def test_standard_output_may_not_be_the_input(self):
        file = self.place("games", "games")
        for name in ("games", "-"):
            with open(file) as source, open(file, "a") as sink:
                done = self.kaeshi(f"convert {name} --to ggf", stdin=source, stdout=sink)
            self.assert_fails(done, "also the standard output")
        self.assertEqual(file.read_bytes(), (self.top / "games").read_bytes())

    def test_standard_output_may_not_be_the_book_or_the_weights(self):
        for sample, command in (
            ("book", "book show f5 --book out"),
            ("book", "book verify --book out"),
            ("book", "analyze f5 --depth 1 --book out"),
            ("weights", "analyze f5 --depth 1 --weights out"),
        ):
            before = self.place(sample, "out").read_bytes()
            with open(self.folder / "out", "a") as sink:
                self.assert_fails(self.kaeshi(command, stdout=sink), "also the standard output")
            self.assertEqual((self.folder / "out").read_bytes(), before)

    @unittest.skipUnless(WINE, "it needs Windows' shell")
    def test_cmd_may_not_add_the_output_to_the_input(self):
        file = self.place("games", "games")
        command = ["wine", "cmd", "/c", r"..\kaeshi.exe convert games --to ggf >>games"]
        done = subprocess.run(
            command, cwd=self.folder, capture_output=True, text=True, timeout=TIMEOUT
        )
        self.assert_fails(done, "also the standard output")
        self.assertEqual(file.read_bytes(), (self.top / "games").read_bytes())

    def test_an_archive_is_guarded_too(self):
        for command in ("archive import f5f6 --db {}", "archive save f5f6 --db {}"):
            writer = Writer("archive", command)
            self.place("archive", "out", 0o444)
            self.assert_refused(writer, "read-only")
            (self.folder / "out").chmod(0o644)
            for sample in (*MARKS, "batch", "notes"):
                self.place(sample, "out")
                self.assert_refused(writer, "not a Kaeshi archive")

    def test_standard_output_may_not_be_the_archive(self):
        with open(self.place("archive", "out"), "a") as sink:
            done = self.kaeshi("archive export --to ggf --db out", stdout=sink)
        self.assert_fails(done, "also the standard output")

    def test_a_file_without_a_name_is_written_to(self):
        with tempfile.TemporaryFile(dir=self.folder) as file:
            number = file.fileno()
            self.assert_done(self.kaeshi(f"{REVIEW} --svg /dev/fd/{number}", pass_fds=[number]))
            self.assertEqual((file.read(4), contents(self.folder)), (b"<svg", {}))

    def test_two_outputs_need_two_files(self):
        self.assert_refused(Writer("games", f"{REVIEW} --svg a.sgf --annotate ./a.sgf"), "a file")

    def test_a_failed_graph_does_not_cost_the_annotations(self):
        (self.folder / "full").symlink_to("/dev/full")
        done = self.kaeshi(f"{REVIEW} --svg full --annotate a.sgf", unprivileged=True)
        self.assert_fails(done, "full: cannot write: No space left")
        self.assertIn("Kaeshi: ", (self.folder / "a.sgf").read_text())

    def test_other_games_are_kept_and_no_backup_is_overwritten(self):
        own = (self.top / "games").read_text()
        collections = {
            "out.ggf.bak": run("convert", EARLY_PASS, "--to", "ggf").stdout,
            "out.ggf.2.bak": own + FULL_GAME + "\n",
            "out.ggf.3.bak": own + own[:40],
            "out.ggf.4.bak": own.replace("PB[]", "").replace(";GM[Othello]", ";GM[Othello]PB[Ann]"),
        }

        def check(writer, file):
            for backup, games in collections.items():
                file.write_text(games)
                file.chmod(0o600)
                done = self.write(writer)
                self.assert_done(done)
                self.assertIn(backup, done.stderr)
            for backup, games in collections.items():
                self.assertEqual((self.folder / backup).read_text(), games)
                mode = stat.S_IMODE((self.folder / backup).stat().st_mode)
                # Wine's nearest to an access list that shuts others out.
                self.assertEqual(mode, 0o770 if WINE else 0o600)

        self.each(check, lambda writer: writer.kind == "games" and not writer.appends)

    def test_the_users_own_notes_are_kept_and_a_reviews_are_not(self):
        file = self.folder / "a.sgf"
        annotate = f"review {WIPE_OUT} {SMALL} --annotate a.sgf --depth"
        for depth in (1, 3):
            self.assert_done(self.kaeshi(f"{annotate} {depth}"))
        self.assertEqual(list(contents(self.folder)), ["a.sgf"])
        for notes in (";B[f5]C[mine];W[d6]", ";B[f5](;W[d6])(;W[f6])"):
            file.write_text(study := f"(;GM[2]SZ[8]{notes})")
            self.assert_done(self.kaeshi(f"review f5d6 {SMALL} --depth 1 --annotate a.sgf"))
            self.assertEqual((self.folder / "a.sgf.bak").read_text(), study)
            (self.folder / "a.sgf.bak").unlink()

    def test_a_game_that_goes_on_needs_no_backup(self):
        self.assert_done(self.kaeshi(f"play {SMALL}", "save a.sgf\nf5\nsave a.sgf\n"))
        self.assertEqual(list(contents(self.folder)), ["a.sgf"])

    def test_games_are_added_on_a_fresh_line(self):
        ggf = (self.top / "games").read_text()
        for name, start, sound in (
            ("a.txt", WIPE_OUT, 1),
            ("b.ggf", ggf + ggf[:40], 1),
            ("c.ggf", ggf[:40], 0),
        ):
            (self.folder / name).write_text(start)
            self.assert_done(self.kaeshi(f"{MATCH} --save {name}"))
            self.assertTrue((self.folder / name).read_text().startswith(start + "\n"))
            games = self.kaeshi(f"convert {name} --to transcript").stdout.splitlines()
            self.assertEqual(len(games), sound + 2)

    def test_games_are_not_added_to_another_encoding(self):
        (self.folder / "a.txt").write_text(WIPE_OUT + "\n", encoding="utf-16")
        self.assert_refused(Writer("games", f"{MATCH} --save a.txt"), "plain text")

    def test_a_book_is_changed_by_one_process_at_a_time(self):
        book = self.place("book", "out")
        (self.folder / "link").symlink_to(book)
        # Wine hides Unix's links from the program.
        name = "out" if WINE else "link"
        with self.start(f"book learn - --depth 1 {SMALL} --book {name}") as first:
            # The report of a bad record shows that it has the book.
            first.stdin.write("(;GM[Othello]B[A1];)\n")
            first.stdin.flush()
            self.assertIn("game 1", first.stderr.readline())
            for writer in WRITERS:
                if writer.kind == "book":
                    self.assert_refused(writer, "another process is changing it")
            learn = f"nboard 2\nset game {(self.top / 'games').read_text()}learn\n"
            done = self.kaeshi(f"nboard --depth 1 {SMALL} --book out", learn)
            self.assertIn("another process is changing it", done.stdout + done.stderr)
            first.kill()
        self.assert_done(self.write(WRITERS[1]))
        self.assertEqual(set(contents(self.folder)), {"out", "link"})

    def test_a_failed_standard_output_is_reported(self):
        self.assert_done(self.kaeshi("archive save f5d6 --db db"))
        self.assert_done(self.write(WRITERS[-1]))
        commands = [
            "--help",
            "--version",
            "perft 2",
            "perft 2 --json",
            "bench --list",
            f"bench --positions 1 --depth 1 --empties 4 {SMALL}",
            f"solve '{SEVEN_EMPTIES}' {SMALL}",
            f"analyze f5 --depth 1 {SMALL}",
            REVIEW,
            f"{MATCH} --json",
            "convert f5 --to sgf",
            "book show f5",
            "book verify --book ../book",
            WRITERS[0].command.format("out"),
            "archive export --to ggf --db ../archive",
            "archive list --db db",
            "practice status --db db",
            "merge .",
            f"play {SMALL}",
            f"serve --port 0 --no-open {SMALL}",
        ]
        dialogues = {f"gtp {SMALL}": "name\n", f"nboard {SMALL}": "nboard 2\nping 1\n"}
        with open("/dev/full", "w") as full:
            for command in (*commands, *dialogues):
                with self.subTest(command=command), self.start(command, stdout=full) as process:
                    # The input stays open: it must not take its end for the fault to be seen.
                    if command in dialogues:
                        process.stdin.write(dialogues[command])
                        process.stdin.flush()
                    try:
                        self.assertEqual(process.wait(TIMEOUT), 1)
                    finally:
                        process.kill()
                    self.assertIn("No space left", process.stderr.read())

    def test_a_closed_standard_output_spoils_no_file(self):
        done = self.kaeshi(f"{MATCH} --save a.ggf", preexec_fn=lambda: os.close(1))
        self.assert_fails(done, "Bad file descriptor")
        self.assert_done(self.kaeshi("convert a.ggf --to ggf"))
        self.assertNotIn("Game 1", (self.folder / "a.ggf").read_text())

    def test_a_closed_pipe_ends_quietly(self):
        for command, text in (("perft 3", ""), ("bench --list", ""), (f"gtp {SMALL}", "name\n")):
            reader, writer = os.pipe()
            os.close(reader)
            done = self.kaeshi(command, text, stdout=writer)
            os.close(writer)
            self.assertEqual((done.returncode, done.stderr), (-signal.SIGPIPE, ""))

    def test_square_brackets_do_not_split_an_argument(self):
        (self.folder / "[a,b]").write_text("f5f6\n")
        done = self.kaeshi("convert [f5,f6,e6] [a,b] --to transcript")
        self.assertEqual(done.stdout, "f5f6e6\nf5f6\n")
