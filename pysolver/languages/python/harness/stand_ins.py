"""Stand-ins that let a program run as it does on its author's computer."""

import builtins
import importlib.util
import io
import os
import signal
import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

from pysolver.languages.python.harness.tracebacks import FILE, own_lines

# Far more than a search of these puzzles needs, and soon reached by one that never ends.
DEEPEST_RECURSION = 50_000

_open = io.open
_set_recursion_limit = sys.setrecursionlimit


def install() -> None:
    sys.argv = [FILE]
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Between runs there is nothing to time out.
    vars(sys)["setrecursionlimit"] = lambda n: _set_recursion_limit(min(n, DEEPEST_RECURSION))
    if not importlib.util.find_spec("resource"):
        sys.modules["resource"] = _resource()


def open_board_for_files(board: Path, on_open: Callable[[str, int], None]) -> None:
    """From now on, a file that the program reads, and did not write itself, is the board."""

    def opening(file: Any, mode: str = "r", *args: Any, **kwargs: Any) -> Any:
        caller = sys._getframe(1)
        module = str(caller.f_globals.get("__name__")).split(".")[0]
        is_program = module in ("__main__", "pathlib", "codecs")
        if is_program and isinstance(file, str | os.PathLike) and mode.startswith("r"):
            own = next(own_lines(traceback.walk_stack(caller)), None)
            if own and Path(file) not in Path().iterdir():
                on_open(str(file), own[1])
                file = board
        return _open(file, mode, *args, **kwargs)

    vars(builtins)["open"] = vars(io)["open"] = opening


def _resource() -> ModuleType:
    """The judge has this module, but neither Windows nor the browser does."""

    def getrusage(_: int) -> SimpleNamespace:
        return SimpleNamespace(ru_utime=time.process_time(), ru_stime=0.0, ru_maxrss=0)

    resource = ModuleType("resource")
    vars(resource).update(RLIMIT_CPU=0, RLIMIT_DATA=2, RLIMIT_STACK=3, RLIMIT_AS=9)
    vars(resource).update(RLIM_INFINITY=-1, RUSAGE_SELF=0, RUSAGE_CHILDREN=-1, getrusage=getrusage)
    vars(resource).update(getrlimit=lambda kind: (-1, -1), setrlimit=lambda kind, limits: None)
    return resource
