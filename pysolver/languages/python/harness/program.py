"""One run of a learner's program, and how it ended."""

import ast
import atexit
import builtins
import contextlib
import gc
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any

from pysolver.languages.python.harness import stand_ins, tracebacks
from pysolver.languages.python.harness.isolation import SavedNamespaces, flush, standard_streams
from pysolver.languages.python.harness.nesting import flatten_recursion
from pysolver.languages.python.harness.tracebacks import FILE
from pysolver.languages.python.harness.watcher import Watcher

Result = dict[str, Any]
"""The fields of a `model.runs.Run`, less what the program printed."""

# A program that is this deep when its time is up was never coming back.
RUNAWAY_DEPTH = 5000
# A judge may have these, though this Python does not.
JUDGES_MODULES = sys.stdlib_module_names | {"numpy", "numba", "scipy", "__pypy__", "pypyjit"}


class TimeUp(BaseException):
    """Raised in the program on SIGINT, which is how its runner says that the time is up."""


def lacks_module(error: BaseException) -> bool:
    return isinstance(error, ModuleNotFoundError) and error.name in JUDGES_MODULES


class Program:
    def __init__(
        self, source: str, is_our_limit: Callable[[BaseException], bool] = lacks_module
    ) -> None:
        self.source = source
        self.is_our_limit = is_our_limit
        self.code = compile(self._tree(), FILE, "exec", dont_inherit=True)

    def _tree(self) -> ast.Module:
        return flatten_recursion(ast.parse(self.source, FILE))

    def run(self, stdin: Path, stdout: Path, stderr: Path, plan: str = "") -> Result:
        main = sys.modules["__main__"] = ModuleType("__main__")
        vars(main).update(__file__=FILE, __builtins__=builtins)
        watcher = Watcher(self._tree(), FILE, plan) if plan else None
        vars(main).update(watcher.names if watcher else {})
        opened: dict[int, str] = {}
        stand_ins.open_board_for_files(stdin, lambda name, line: opened.update({line: name}))
        with standard_streams(stdin, stdout, stderr):
            result = self._execute(watcher.code if watcher else self.code, main)
            vars(main).clear()
            gc.collect()  # A file that the program left open writes its last bytes now.
            with contextlib.suppress(OSError):  # It may have closed its input.
                result["has_read"] = bool(opened) or os.lseek(0, 0, os.SEEK_CUR) > 0
        files = [
            {"kind": "reads-file", "line": line, "detail": name}
            for line, name in opened.items()
            if name != "/dev/stdin"
        ]
        return result | {"warnings": files, "log": watcher.log() if watcher else ""}

    def _execute(self, code: CodeType, main: ModuleType) -> Result:
        alarm, saved = _Alarm(), SavedNamespaces([vars(builtins)])
        depth = sys.getrecursionlimit()
        atexit._clear()
        try:
            try:
                exec(code, vars(main))
            finally:
                _wait_for_threads(alarm)
                atexit._run_exitfuncs()
                saved.restore()
                sys.setrecursionlimit(depth)
                gc.enable()
                flush(sys.stdout)
            result: Result = {"ending": "exited"}
        except BaseException as error:
            if isinstance(error, SystemExit):
                result = _exit(error.code)
            else:
                result = crash(error, self.source) | {"ending": "crashed"}
                if self.is_our_limit(error):  # The traceback says why.
                    result |= {"ending": "unsupported", "cause": ""}
            tracebacks.release(error)
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        return alarm.result or result


class _Alarm:
    """Notes the time-out as well as raising it, since a bare `except` would hide it."""

    def __init__(self) -> None:
        self.result: Result | None = None
        signal.signal(signal.SIGINT, self._ring)

    def _ring(self, _: int, frame: FrameType | None) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        flush(sys.stdout)
        lines = [line for _, line in tracebacks.own_lines(traceback.walk_stack(frame))]
        if len(lines) > RUNAWAY_DEPTH:
            raise RecursionError("maximum recursion depth exceeded")
        self.result = {"ending": "timed-out", "line": lines[0] if lines else None}
        if lines:
            raise TimeUp


def _wait_for_threads(alarm: _Alarm) -> None:
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            while thread.is_alive() and not alarm.result:
                thread.join(0.05)
            if not alarm.result:
                _wait_for_threads(alarm)  # It may have started others.


def _exit(code: object) -> Result:
    if code is None or code == 0:
        return {"ending": "exited"}
    status, said = (code, "") if isinstance(code, int) else (1, f"{code}\n")
    return {"ending": "crashed", "cause": f"exit status {status}", "errors": said}


def crash(error: BaseException, source: str) -> Result:
    errors, line = tracebacks.describe(error, source)
    return {"ending": "crashed", "cause": type(error).__name__, "errors": errors, "line": line}
