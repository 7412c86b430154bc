"""The command's host: one runner for each language, and one for any command.

runner     what they all do, and the folder of one run
process    starts a process, waits for it within limits, and leaves nothing behind
stopwatch  a process's own time, without any that it waited for a busy computer
hosted     a process that stays, and runs the program once for each request
tools      finding and running a compiler
"""

import contextlib
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from pysolver.cli.check.runners.cpp import CppRunner
from pysolver.cli.check.runners.java import JavaRunner
from pysolver.cli.check.runners.python import PythonRunner
from pysolver.cli.check.runners.runner import Runner

RUNNERS: dict[str, Callable[[Path, Path], Runner]] = {
    "python": PythonRunner,
    "cpp": CppRunner,
    "java": JavaRunner,
}
"""By language. Each takes its scratch folder and the source's path."""


@contextlib.contextmanager
def opened(make: Callable[[Path], Runner]) -> Iterator[Runner]:
    with (
        tempfile.TemporaryDirectory(prefix="pysolver-", ignore_cleanup_errors=True) as name,
        contextlib.closing(make(Path(name))) as runner,
    ):
        yield runner
