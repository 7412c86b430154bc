"""Starts a process without a shell, and ends it with nothing left behind."""

import contextlib
import ctypes
import os
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import IO

from pysolver.cli.check.runners.stopwatch import stat_fields
from pysolver.model.errors import UsageError
from pysolver.model.messages import Message

_PR_SET_CHILD_SUBREAPER = 36
FIRST_PAUSE, LONGEST_PAUSE = 0.0003, 0.005


class Process:
    """Only one may live at a time: on Linux, ending it ends every child that came after it."""

    def __init__(
        self, command: Sequence[str], streams: Sequence[IO[bytes] | int], folder: Path | None
    ) -> None:
        self._spared = _children()
        self.seconds = self.megabytes = 0.0
        """The processor time and the most memory that it used, once it has ended."""
        if sys.platform == "linux":  # Adopt the processes that leave the program's group.
            ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
        stdin, stdout, stderr = streams
        try:
            self.child = subprocess.Popen(
                command,
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                cwd=folder,
                start_new_session=True,
            )
        except OSError as error:
            cause = str(error.strerror)
            raise UsageError(Message("cli.cannot-run", command=command[0], cause=cause)) from error

    def wait(self, seconds: float) -> int | None:
        """The exit status, if it ends this soon."""
        end, pause = time.monotonic() + seconds, FIRST_PAUSE
        while (status := self._reap(is_waiting=False)) is None and time.monotonic() < end:
            time.sleep(pause)
            pause = min(1.5 * pause, LONGEST_PAUSE)
        return status

    def _reap(self, is_waiting: bool) -> int | None:
        """As `Popen.poll`, which does not tell what the process used."""
        if sys.platform == "win32":
            return self.child.wait() if is_waiting else self.child.poll()
        if self.child.returncode is None:
            pid, status, usage = os.wait4(self.child.pid, 0 if is_waiting else os.WNOHANG)
            if pid:
                self.child.returncode = os.waitstatus_to_exitcode(status)
                self.seconds = usage.ru_utime + usage.ru_stime
                self.megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        return self.child.returncode

    def end(self) -> None:
        if sys.platform == "win32":
            if self.child.poll() is None:
                command = ["taskkill", "/F", "/T", "/PID", str(self.child.pid)]
                subprocess.run(command, capture_output=True)
        else:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self.child.pid, signal.SIGKILL)
        self._reap(is_waiting=True)
        if self.child.stdin:
            with contextlib.suppress(OSError):
                self.child.stdin.close()
        while sys.platform == "linux" and (strays := _children() - self._spared):
            for pid in strays:
                with contextlib.suppress(OSError):
                    os.kill(pid, signal.SIGKILL)
                    os.waitpid(pid, 0)


def cause_of(status: int) -> str:
    with contextlib.suppress(ValueError):
        return signal.Signals(-status).name
    return f"exit status {status}"


def _children() -> set[int]:
    children: set[int] = set()
    if sys.platform != "linux":
        return children
    try:
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    except ChildProcessError:
        return children  # The usual case, and far quicker than reading /proc.
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError, IndexError):
            if int(stat_fields(process)[1]) == os.getpid():
                children.add(int(process.name))
    return children
