"""The Windows program, started with no arguments in a console of its own."""

import http.client
import os
import pty
import re
import signal
import subprocess
import tempfile
import threading
import unittest
from pathlib import Path

from support import KAESHI, TIMEOUT, WINE, run


@unittest.skipUnless(WINE, "only Windows has it")
class DoubleClickTest(unittest.TestCase):
    def test_it_opens_the_app_in_a_browser_until_ctrl_c(self):
        # Wine makes a console of a terminal, and asks xdg-open for a browser.
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "xdg-open").write_text('#!/bin/sh\necho "$1" >"$(dirname "$0")/asked"\n')
        (folder / "xdg-open").chmod(0o755)
        os.mkfifo(folder / "asked")
        keyboard, terminal = pty.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, terminal)
        env = {**os.environ, "PATH": f"{folder}:{os.environ['PATH']}"}
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
        program = self.enterContext(subprocess.Popen([KAESHI], env=env, **streams))
        self.addCleanup(program.kill)
        watchdog = threading.Timer(TIMEOUT, (folder / "asked").write_text, ["nothing"])
        watchdog.start()
        self.addCleanup(watchdog.cancel)
        address = re.fullmatch(r"http://(127\.0\.0\.1:\d+)/\n", (folder / "asked").read_text())
        self.assertTrue(address)
        connection = http.client.HTTPConnection(address[1], timeout=TIMEOUT)
        self.addCleanup(connection.close)
        connection.request("GET", "/")
        self.assertIn(b"<title>Kaeshi</title>", connection.getresponse().read())
        program.send_signal(signal.SIGINT)
        self.assertEqual(program.wait(TIMEOUT), 0)

    def test_without_a_console_it_asks_for_a_command(self):
        self.assertEqual(run().returncode, 2)
