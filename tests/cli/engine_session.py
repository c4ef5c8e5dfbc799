"""Talks to `kaeshi nboard` or `kaeshi gtp` as a client does, with the pipes held open."""

import subprocess
import threading

from support import KAESHI, TIMEOUT


class Session:
    def __init__(self, test, *args, book=("--no-book",)):
        self.process = subprocess.Popen(
            [KAESHI, *map(str, (*args, *book)), "--hash", "8", "--threads", "1"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        watchdog = threading.Timer(TIMEOUT, self.process.kill)
        watchdog.start()
        test.addCleanup(self.process.__exit__, None, None, None)
        test.addCleanup(self.process.kill)
        test.addCleanup(watchdog.cancel)

    def send(self, *lines):
        self.process.stdin.write("".join(line + "\n" for line in lines))
        self.process.stdin.flush()

    def until(self, wanted):
        """The lines up to and including the first that `wanted` accepts."""
        lines = []
        for line in self.process.stdout:
            lines.append(line.rstrip("\n"))
            if wanted(lines[-1]):
                return lines
        raise AssertionError(f"the engine ended after {lines}")
