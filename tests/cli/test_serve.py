"""The HTTP side of `kaeshi serve`. The page has its own tests, in web/tests."""

import contextlib
import http.client
import os
import socket
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path
from urllib.parse import urlsplit

from support import KAESHI, TIMEOUT, run

DEFAULT_PORT = 8864
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "a2Flc2hpa2Flc2hpa2Flcw==",
}


class ServeTest(unittest.TestCase):
    def serve(self, *flags, env=None):
        self.server = self.enterContext(
            subprocess.Popen(
                [KAESHI, "serve", "--hash", "1", *flags],
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                text=True,
                env=env,
            )
        )
        self.addCleanup(self.server.kill)
        self.url = self.server.stdout.readline().strip()
        self.port = urlsplit(self.url).port

    def serve_anywhere(self):
        self.serve("--no-open", "--port", "0")

    def request(self, path, headers=None, method="GET"):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=TIMEOUT)
        self.addCleanup(connection.close)
        connection.request(method, path, headers=headers or {})
        self.socket = connection.sock
        return connection.getresponse()

    def open_engine(self):
        return self.request("/engine", {**UPGRADE, "Origin": f"http://127.0.0.1:{self.port}"})

    def test_serves_only_its_own_files(self):
        self.serve_anywhere()
        self.assertRegex(self.url, r"^http://127\.0\.0\.1:\d+/$")
        page = self.request("/")
        self.assertIn(b"<title>Kaeshi</title>", page.read())
        self.assertIn("default-src 'self'", page.getheader("Content-Security-Policy"))
        for path in ("/CMakeLists.txt", "/../CMakeLists.txt", "/%2e%2e/LICENSE", "/engine"):
            self.assertEqual(self.request(path).status, 404, path)
        self.assertEqual(self.request("/", method="POST").status, 405)
        self.assertEqual(self.request("/", {"Cookie": "x" * 20_000}).status, 200)

    def test_other_sites_are_refused(self):
        self.serve_anywhere()
        elsewhere = {"Host": "example.com", "Origin": "http://example.com"}
        self.assertEqual(self.request("/", {"Host": "example.com"}).status, 403)
        self.assertEqual(self.request("/engine", {**UPGRADE, **elsewhere}).status, 403)
        self.assertEqual(self.request("/engine", {**UPGRADE, "Origin": "null"}).status, 403)
        self.assertEqual(self.request("/engine", UPGRADE).status, 403)
        self.assertEqual(self.open_engine().status, 101)

    def test_tabs_are_bounded(self):
        self.serve_anywhere()
        self.assertEqual([self.open_engine().status for _ in range(33)], [101] * 32 + [503])

    def test_a_huge_message_is_refused_by_its_header(self):
        self.serve_anywhere()
        self.open_engine()
        self.socket.sendall(struct.pack("!BBQI", 0x81, 0xFF, 2**30, 0))
        closed_as_too_big = struct.pack("!BBH", 0x88, 2, 1009)
        self.assertEqual(self.socket.recv(4), closed_as_too_big)
        self.assertEqual(self.request("/").status, 200)

    def test_a_taken_default_port_gives_another(self):
        # If it cannot be had, it is taken already.
        with contextlib.suppress(OSError):
            self.enterContext(socket.create_server(("127.0.0.1", DEFAULT_PORT)))
        self.serve("--no-open")
        self.assertNotEqual(self.port, DEFAULT_PORT)
        self.assertEqual(self.request("/").status, 200)

    def test_a_taken_port_that_was_asked_for_is_an_error(self):
        with socket.create_server(("127.0.0.1", 0)) as taken:
            port = taken.getsockname()[1]
            result = run("serve", "--no-open", "--port", port)
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn(f"port {port}", result.stderr)

    def test_host_warns_and_a_signal_ends_it_cleanly(self):
        self.serve("--no-open", "--port", "0", "--host", "0.0.0.0")
        self.assertEqual(self.open_engine().status, 101)
        self.server.terminate()
        self.assertEqual(self.server.wait(TIMEOUT), 0)
        self.assertIn("opens the app to everyone", self.server.stderr.read())

    def test_the_browser_is_given_the_address(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        os.mkfifo(folder / "asked")
        for name in ("xdg-open", "open"):
            (folder / name).write_text(f'#!/bin/sh\necho "$1" > "{folder}/asked"\n')
            (folder / name).chmod(0o755)
        self.serve("--port", "0", env={**os.environ, "PATH": str(folder), "DISPLAY": ":0"})
        self.assertIn("Opening your browser", self.server.stderr.readline())
        self.assertEqual((folder / "asked").read_text().strip(), self.url)
