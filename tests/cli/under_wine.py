"""under_wine.py TEST... runs command-line tests, and skips those that need Unix."""

import sys
import unittest
from fnmatch import fnmatch

# The reason, and the tests that it holds for. The tests themselves run on Linux's Python.
NEED_UNIX = {
    "Wine gives a Unix program no pipes": [
        "test_match.*.test_against_rhino",
    ],
}


def cases(suite):
    for item in suite:
        yield from cases(item) if isinstance(item, unittest.TestSuite) else [item]


def main(names):
    suite = unittest.defaultTestLoader.loadTestsFromNames(names)
    for case in cases(suite):
        for reason, patterns in NEED_UNIX.items():
            if any(fnmatch(case.id(), pattern) for pattern in patterns):
                name = case.id().rpartition(".")[2]
                setattr(case, name, unittest.skip(reason)(lambda: None))
    return not unittest.TextTestRunner(verbosity=2).run(suite).wasSuccessful()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
