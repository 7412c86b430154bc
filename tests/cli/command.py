import os
import subprocess
import sys

from web.tooling.shell import ROOT

# Without site packages: the commands must run with nothing installed.
PYTHON = [sys.executable, "-S"]
PYSOLVER = [*PYTHON, "-m", "pysolver"]


def pysolver(*arguments, text="", cwd=ROOT):
    command = [*PYSOLVER, *map(str, arguments)]
    place = {"cwd": cwd, "env": os.environ | ({} if cwd == ROOT else {"PYTHONPATH": str(ROOT)})}
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8", **place)
