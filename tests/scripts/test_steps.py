"""./run-tests counts each test once, names those not passed, and misses no sanitizer's report."""

import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# Each has three tests that pass, one that fails, and one that is skipped.
LOGS = {
    "Book.Large": """\
[  SKIPPED ] Book.Large (0 ms)
[  FAILED  ] Book.Small (0 ms)
[==========] 5 tests from 2 test suites ran. (3 ms total)
[  SKIPPED ] 1 test, listed below:
[  SKIPPED ] Book.Large
 1 FAILED TEST""",
    "test_large (a.B.test_large): 'no data'": """\
test_large (a.B.test_large) ... skipped 'no data'
FAIL: test_small (a.B.test_small)
Ran 5 tests in 0.001s
FAILED (failures=1, skipped=1)""",
    "tests/a.spec.ts:3:6 › large": """\
  -  2 tests/a.spec.ts:3:6 › large
  ✘  3 tests/a.spec.ts:4:1 › small (2ms)
  1 failed
    tests/a.spec.ts:4:1 › small
  1 skipped
  3 passed (2.1s)""",
}


def bash(script, *arguments):
    command = ["bash", "-uc", script, "-", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")


class StepsTest(unittest.TestCase):
    def steps(self, script, *arguments):
        folder = self.enterContext(tempfile.TemporaryDirectory())
        whole = f'source scripts/steps.sh; begin_steps "$1/logs"; {script}; end_steps'
        return bash(whole, folder, *arguments)

    def test_each_runner_is_counted(self):
        for name, log in LOGS.items():
            done = self.steps("""step one sh -c 'echo "$0"; exit 1' "$2" """, log)
            self.assertEqual(done.returncode, 1)
            self.assertIn(f"skipped in one: {name}\n", done.stdout)
            self.assertRegex(done.stdout, r"\nfailed in one: .*[Ss]mall.*\n\d+ s in all")
            self.assertTrue(done.stdout.endswith("1 skipped\n3 passed, 1 failed\n"), done.stdout)

    def test_a_plain_step_is_one_test_even_in_the_background(self):
        done = self.steps("start a 1 false; start b 1 true; step c true; finish a; finish b")
        self.assertTrue(done.stdout.endswith("0 skipped\n2 passed, 1 failed\n"), done.stdout)
        self.assertRegex(done.stdout, r"\nfailed in a: see .*/a\.log\n")
        self.assertEqual(self.steps("step c true").returncode, 0)

    def test_a_step_that_lacks_a_tool_is_skipped_by_name(self):
        done = self.steps("step site sh -c 'echo no emcc; exit 77' && step pages false")
        self.assertEqual(done.returncode, 0)
        self.assertIn("skipped in site, and the tests that need it: no emcc\n", done.stdout)

    def test_a_report_fails_tests_that_ignore_it(self):
        program = Path(self.enterContext(tempfile.TemporaryDirectory()), "faulty")
        source = (
            "int main(int n, char** v) { return n == 2 ? 1 << 16 * n : n == 3 && (&n)[n - 2]; }"
        )
        compiler = ["clang", "-fsanitize=address,undefined", "-xc", "-", "-o", program]
        subprocess.run(compiler, input=source, text=True, check=True)
        for words, report in (("", ""), ("a", "shift exponent"), ("a b", "AddressSanitizer")):
            done = bash("""scripts/sanitized asan sh -c "$1 $2; true" """, program, words)
            self.assertEqual(done.returncode, 1 if report else 0)
            self.assertIn(report, done.stdout)
