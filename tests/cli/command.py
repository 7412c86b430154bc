import subprocess
import sys

from web.tooling.shell import ROOT

# Without site packages: the commands must run with nothing installed.
PYTHON = [sys.executable, "-S"]
PYSOLVER = [*PYTHON, "-m", "pysolver"]


def pysolver(*arguments, text=""):
    command = [*PYSOLVER, *map(str, arguments)]
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8", cwd=ROOT)
