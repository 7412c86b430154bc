"""One run of a program. Its output goes straight to the worker, which limits it."""

import functools
import json
from collections.abc import Callable
from pathlib import Path

from pysolver.languages.python.harness import stand_ins
from pysolver.languages.python.harness.isolation import warm_up
from pysolver.languages.python.harness.program import Program

from . import shims
from .limits import is_our_limit

STREAMS = Path("/tmp/standard-input"), Path("/dev/stdout"), Path("/dev/stderr")


class Runner:
    def __init__(self, mute: Callable[[], None]) -> None:
        stand_ins.install()
        shims.install(mute)
        self.saved = warm_up()

    def run(self, source: str, text: str, plan: str = "") -> str:
        """How the run ended, as the JSON of a `Run` without its output. SIGINT is a time-out."""
        STREAMS[0].write_text(text)
        result = _program(source).run(*STREAMS, plan)
        self.saved.restore()
        return json.dumps(result)


@functools.lru_cache(1)
def _program(source: str) -> Program:
    return Program(source, is_our_limit)
