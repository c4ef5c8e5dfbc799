"""The man page and the shells' completions, which the install step has the program write."""

import re
import shutil
import subprocess
import unittest

from support import TIMEOUT, run

COMPLETE = """
source /dev/stdin
COMP_WORDS=(kaeshi "$@") COMP_CWORD=$#
_kaeshi
echo "${COMPREPLY[@]}"
"""


def through(command, text):
    done = subprocess.run(command, input=text, capture_output=True, text=True, timeout=TIMEOUT)
    if done.returncode != 0 or done.stderr:
        raise AssertionError(f"{command} failed:\n{done.stderr}")
    return done.stdout


def flags_in_help(*command):
    return re.findall(r"^  (?:-h,)?(--[\w-]+)", run(*command, "--help").stdout, re.MULTILINE)


class ManualTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.commands = re.findall(r"^  ([a-z]+) ", run("--help").stdout, re.MULTILINE)
        cls.bash = run("describe", "bash").stdout

    def completions(self, *words):
        return through(["bash", "-c", COMPLETE, "bash", *words], self.bash).split()

    def test_bash_offers_the_commands_and_flags_of_the_help(self):
        self.assertIn("solve", self.commands)
        self.assertNotIn("describe", self.commands)
        self.assertEqual(self.completions(""), self.commands)
        for command in self.commands:
            self.assertLessEqual({*flags_in_help(command)}, {*self.completions(command, "--")})

    def test_bash_follows_the_line_so_far(self):
        self.assertEqual(self.completions("sol"), ["solve"])
        self.assertEqual(self.completions("solve", "--json", "gtp", "--wl"), ["--wld"])
        self.assertEqual(self.completions("train", "self"), ["selfplay"])
        self.assertEqual(self.completions("match", "--protocol1", ""), ["nboard", "gtp"])
        self.assertEqual(self.completions("solve", "--weights", ""), [])

    def test_the_man_page_has_every_command_with_its_flags(self):
        page = run("describe", "man").stdout.replace("\\&", "").replace("\\-", "-")
        sections = {part.split()[0]: part for part in page.split('.SS "kaeshi ')[:0:-1]}
        self.assertCountEqual(sections, self.commands)
        for command in self.commands:
            for flag in flags_in_help(command)[1:]:
                self.assertRegex(sections[command], rf"\\fB{flag}[,\\]")

    @unittest.skipUnless(shutil.which("groff"), "needs groff")
    def test_the_man_page_formats_without_a_warning(self):
        shown = through(
            ["groff", "-man", "-ww", "-Tascii", "-P-cbu"], run("describe", "man").stdout
        )
        self.assertIn("kaeshi solve [OPTIONS] INPUT", shown)

    @unittest.skipUnless(shutil.which("zsh"), "needs zsh")
    def test_zsh_reads_its_completions(self):
        stubs = '_arguments() { print -l -- "$@" }\n'
        script = stubs + run("describe", "zsh").stdout + "_kaeshi_match\n"
        self.assertRegex(
            through(["zsh", "-f"], script), r"--protocol1\[Engine 1's .*:\(nboard gtp\)"
        )
