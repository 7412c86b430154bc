"""Runs Python under the language's harness, in the interpreter that runs this command."""

import json
import sys
from pathlib import Path

import pysolver
from pysolver.cli.check.runners.hosted import HostedRunner
from pysolver.cli.check.runners.runner import RunFolder
from pysolver.languages.python.harness.host import RESULT
from pysolver.model.runs import MAX_MEGABYTES, Compile, Compiled, Execute, Run

# The packages' own __init__ files are passed over: the less the host holds, the quicker it forks.
_START_HOST = """
import os, sys
for name in "pysolver", "pysolver.languages", "pysolver.languages.python":
    sys.modules[name] = package = type(sys)(name)
    package.__path__ = [os.path.join(sys.argv[1], *name.split(".")[1:])]
from pysolver.languages.python.harness.host import serve
serve("source.txt")
"""


class PythonRunner(HostedRunner):
    grace_seconds = 0.5

    def __init__(self, scratch: Path, source: Path) -> None:
        root = Path(pysolver.__file__).absolute().parent
        super().__init__(scratch, [sys.executable, "-c", _START_HOST, str(root)])

    def compile(self, request: Compile) -> Compiled:
        (self.scratch / "source.txt").write_text(request.source, encoding="utf-8")
        return Compiled("built")

    def line_for(self, request: Execute, folder: RunFolder) -> str:
        return json.dumps([str(folder.path), request.seconds, request.plan])

    def execute(self, request: Execute, folder: RunFolder) -> Run:
        run = super().execute(request, folder)
        result = folder.path / RESULT
        if run.ending == "exited" and result.exists() and (said := result.read_bytes()):
            run = run._replace(**json.loads(said))
        if run.megabytes > MAX_MEGABYTES:
            self.close()  # A process's peak never falls, and would count against the next run.
            return run._replace(ending="out-of-memory") if run.ending == "timed-out" else run
        return run
