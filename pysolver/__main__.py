"""Runs on any Python 3, so that an old one is told what is needed."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    found = ".".join(map(str, sys.version_info[:2]))
    sys.stderr.write("pysolver: This needs Python 3.11 or later, and is running on " + found)
    sys.stderr.write(". Install a newer one from python.org.\n")
    sys.exit(2)

from pysolver.cli.main import main

sys.exit(main())
