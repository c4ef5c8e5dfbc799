"""What `kaeshi serve` does with the work of its tabs: when they close, and when memory is short."""

import json
import os
import resource
import socket
import sqlite3
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path
from urllib.parse import urlsplit

from support import KAESHI, TIMEOUT, run, unless_sanitized

TEXT, BINARY, CLOSE = 1, 2, 8
# The end of a message: 3 MB, and some 75 MB once parsed.
PADDING = b'"padding": [' + b"{}," * 1_000_000 + b"0]}"
START = "-" * 27 + "OX------XO" + "-" * 27 + " X"


class Tab:
    """The page's end of the WebSocket."""

    def __init__(self, port):
        self.socket = socket.create_connection(("127.0.0.1", port), TIMEOUT)
        self.input = self.socket.makefile("rb")
        self.socket.sendall(
            f"GET /engine HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nOrigin: http://127.0.0.1:{port}\r\n"
            "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: a2Flc2hpa2Flc2hpa2Flcw==\r\n\r\n".encode()
        )
        while self.input.readline().strip():
            pass

    def send_frame(self, kind, payload):
        size = len(payload)
        if size < 126:
            length = bytes([0x80 | size])
        else:
            length = (
                struct.pack("!BH", 0xFE, size) if size < 2**16 else struct.pack("!BQ", 0xFF, size)
            )
        self.socket.sendall(bytes([0x80 | kind]) + length + bytes(4) + payload)

    def send(self, **message):
        self.send_frame(TEXT, json.dumps(message).encode())

    def next_frame(self):
        first, size = self.input.read(2)
        if size >= 126:
            size = int.from_bytes(self.input.read(2 if size == 126 else 8), "big")
        return first & 0xF, self.input.read(size)

    def reply(self, number, progress=False):
        """Skips what comes before it. A file that comes with it is its `file`."""
        while True:
            text, _, file = self.next_frame()[1].partition(b"\0")
            reply = json.loads(text)
            if reply["id"] == number and (progress or "progress" not in reply):
                return {**reply, "file": file}

    def ask(self, **message):
        self.send(id=0, **message)
        return self.reply(0)

    def close(self):
        self.input.close()
        self.socket.close()

    def close_and_be_heard(self):
        self.send_frame(CLOSE, b"")
        while self.next_frame()[0] != CLOSE:
            pass
        self.close()


def game(*moves):
    moves = [{"move": move} for move in moves]
    return {"format": "kaeshi-game", "version": 1, "start": START, "moves": moves}


class ServeWorkTest(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.archive = self.home / "archive.db"

    def serve(self, *flags, before=None):
        self.server = self.enterContext(
            subprocess.Popen(
                [KAESHI, "serve", "--no-open", "--port", "0", "--threads", "1", *flags],
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                text=True,
                env={**os.environ, "KAESHI_HOME": str(self.home)},
                preexec_fn=before,
            )
        )
        self.addCleanup(self.server.kill)
        self.port = urlsplit(self.server.stdout.readline()).port

    def tab(self):
        tab = Tab(self.port)
        self.addCleanup(tab.close)
        return tab

    def megabytes(self, measure):
        status = Path(f"/proc/{self.server.pid}/status").read_text()
        return int(status.split(f"{measure}:")[1].split()[0]) >> 10

    def saved_titles(self, archive=None):
        listed = run("archive", "list", "--json", "--db", archive or self.archive).stdout
        return sorted(json.loads(line)["title"] for line in listed.splitlines())

    def tab_whose_saves_wait_for_a_lock(self):
        self.serve("--hash", "1")
        tab = self.tab()
        self.assertIn("result", tab.ask(type="save_game", game=game("f5"), title="a"))
        self.lock = sqlite3.connect(self.archive, isolation_level=None)
        self.addCleanup(self.lock.close)
        self.lock.execute("BEGIN IMMEDIATE")
        tab.send(id=1, type="save_game", game=game("f5", "d6"), title="b")
        tab.send(id=2, type="save_game", game=game("f5", "f6"), title="c")
        self.assertIn("result", tab.ask(type="levels"))
        return tab

    def test_saves_outlive_their_tab_and_other_tabs_carry_on(self):
        self.tab_whose_saves_wait_for_a_lock().close_and_be_heard()
        other = self.tab()
        self.assertIn("result", other.ask(type="levels"))
        self.lock.rollback()
        self.assertIn("result", other.ask(type="save_game", game=game("f5", "f4"), title="d"))
        self.assertEqual(self.saved_titles(), ["a", "b", "c", "d"])

    def test_saves_are_finished_before_the_server_ends(self):
        self.tab_whose_saves_wait_for_a_lock()
        self.server.terminate()
        self.server.stderr.readline()
        self.assertIn("Finishing what is being saved", self.server.stderr.readline())
        self.lock.rollback()
        self.assertEqual(self.server.wait(TIMEOUT), 0)
        self.assertEqual(self.saved_titles(), ["a", "b", "c"])

    def test_db_names_the_archive(self):
        self.serve("--hash", "1", "--db", str(self.home / "club.db"))
        self.tab().ask(type="save_game", game=game("f5"), title="a")
        self.assertEqual(self.saved_titles(self.home / "club.db"), ["a"])
        self.assertFalse(self.archive.exists())

    def test_a_read_only_archive_is_not_changed(self):
        self.serve("--hash", "1")
        tab = self.tab()
        tab.ask(type="save_game", game=game("f5"), title="a")
        self.archive.chmod(0o444)
        self.assertIn("code", tab.ask(type="delete_game", number=1)["error"])
        self.assertEqual(self.saved_titles(), ["a"])

    def test_files_travel_as_bytes_both_ways(self):
        self.serve("--hash", "1")
        tab = self.tab()
        wthor = tab.ask(type="write", game=game("f5", "d6"), format="wthor")["file"]
        self.assertIn(b"\0", wthor)
        tab.send_frame(BINARY, b'{"id": 1, "type": "file"}\0' + wthor)
        read = tab.ask(type="read", file=1, number=1)["result"]["game"]
        self.assertEqual(read["moves"], game("f5", "d6")["moves"])

    @unless_sanitized("it caps the memory")
    def test_large_messages_behind_a_solve_do_not_end_the_server(self):
        cap = 1500 << 20
        self.serve("--hash", "1", before=lambda: resource.setrlimit(resource.RLIMIT_AS, (cap, cap)))
        tab = self.tab()
        tab.send(id=1, type="solve", board="f5")
        for _ in range(20):
            tab.send_frame(TEXT, b'{"id": 2, "type": "solve", "board": "f5", ' + PADDING)
            # This is answered first unless the large one is refused.
            tab.send(id=2, type="levels")
            if refusal := tab.reply(2).get("error"):
                break
        self.assertEqual(refusal["code"], "app.queue_full")
        self.assertIn("result", tab.ask(type="levels"))

    @unless_sanitized("it caps the memory")
    def test_running_out_of_memory_fails_one_request(self):
        self.serve("--hash", "1")
        tab = self.tab()
        cap = (self.megabytes("VmSize") + 40) << 20
        resource.prlimit(self.server.pid, resource.RLIMIT_AS, (cap, cap))
        tab.send_frame(TEXT, b'{"id": 1, "type": "levels", ' + PADDING)
        self.assertEqual(tab.reply(1)["error"]["code"], "app.out_of_memory")
        self.assertIn("result", tab.ask(type="levels"))

    @unless_sanitized("it measures the memory")
    def test_a_game_at_the_top_level_has_one_engine(self):
        self.serve("--hash", "512", "--no-book")
        tab = self.tab()
        before = self.megabytes("VmPeak")
        for board in ("f5", "f5d6c3"):
            self.assertIn("result", tab.ask(type="spar", board=board, level=10, seconds=0.01))
        self.assertLess(self.megabytes("VmPeak") - before, 512)
