"""What each release in tests/releases stored still opens, and its command lines still work."""

import http.client
import re
import subprocess
import tempfile
import unittest
from subprocess import PIPE
from urllib.parse import urlsplit

from recorded import RELEASES, check_step, differences, releases_with, set_out
from support import KAESHI, TIMEOUT, json_lines, run


class RecordedTest(unittest.TestCase):
    """Has a test for each scenario of each release."""


def replaying(release, steps):
    def test(self):
        folder = self.enterContext(tempfile.TemporaryDirectory())
        set_out(release, folder, [name for step in steps for name in step.get("unpack", [])])
        for step in steps:
            check_step(self, folder, step)

    return test


for release in RELEASES:
    recorded = json_lines((release / "answers.jsonl").read_text(encoding="utf-8"))
    for name in {step["scenario"] for step in recorded}:
        steps = [step for step in recorded if step["scenario"] == name]
        setattr(RecordedTest, f"test_release_{release.name}_{name}", replaying(release, steps))


class InterfaceTest(unittest.TestCase):
    def test_every_command_flag_and_choice_is_still_offered(self):
        for release in RELEASES:
            for line in (release / "commands.txt").read_text().splitlines():
                command, _, words = line.partition(":")
                with self.subTest(release=release.name, command=command):
                    shown = run(*command.split()[1:], "--help")
                    self.assertEqual(shown.returncode, 0, shown.stderr)
                    self.assertRegex(shown.stdout, rf"Usage: \S*{command} ")
                    offered = set(re.findall(r"[\w-]+", shown.stdout))
                    self.assertEqual(set(words.split()) - offered, set())

    def test_the_server_keeps_its_routes(self):
        command = [KAESHI, "serve", "--no-open", "--port", "0", "--hash", "1"]
        server = self.enterContext(subprocess.Popen(command, stdout=PIPE, stderr=PIPE, text=True))
        self.addCleanup(server.terminate)
        address = urlsplit(server.stdout.readline().strip()).netloc
        for release in releases_with("routes.jsonl"):
            for route in json_lines((release / "routes.jsonl").read_text()):
                with self.subTest(release=release.name, path=route["path"]):
                    connection = http.client.HTTPConnection(address, timeout=TIMEOUT)
                    self.addCleanup(connection.close)
                    headers = {"Origin": f"http://{address}", **route.get("headers", {})}
                    connection.request("GET", route["path"], headers=headers)
                    response = connection.getresponse()
                    self.assertEqual(response.status, route["status"])
                    self.assertIn(route.get("type", ""), response.getheader("Content-Type", ""))
                    self.assertIn(route.get("holds", ""), response.read().decode())

    def test_the_comparison_allows_new_keys_and_nothing_else(self):
        then = [{"score": 4, "exact": True, "pv": ["f1"], "seconds": 1}]

        def found(**changes):
            return list(differences(then, [{**then[0], **changes}], ["seconds"]))

        self.assertEqual(found(score=4.0, seconds=2.5, new=1), [])
        for change in ({"score": 2}, {"exact": 1}, {"pv": ["f1", "a7"]}, {"seconds": "1"}):
            self.assertEqual(len(found(**change)), 1, change)
        self.assertEqual(len(list(differences(then, [{}], ["*"]))), 4)
