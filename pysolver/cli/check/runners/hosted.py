"""A process that stays, and runs the program once for each request, to pay for start-up once."""

import contextlib
import queue
import subprocess
import threading
from abc import abstractmethod
from collections.abc import Sequence
from pathlib import Path

from pysolver.cli.check.runners.process import Process
from pysolver.cli.check.runners.runner import RunFolder, Runner
from pysolver.model.errors import UsageError
from pysolver.model.messages import Message
from pysolver.model.runs import Execute, Run

START_SECONDS = 120


class HostedRunner(Runner):
    """The host prints a line when it is ready. For each request, it prints a status."""

    grace_seconds = 0.0
    """For a host that keeps time itself: how long it may take to end a late run."""

    def __init__(self, scratch: Path, command: Sequence[str]) -> None:
        super().__init__(scratch)
        self.command = command
        self._host: _Host | None = None

    def execute(self, request: Execute, folder: RunFolder) -> Run:
        if request.fresh:
            self.close()
        if not self._host:
            self._host = _Host(self.command, self.scratch)
            self._host.wait_until_ready()
        host = self._host
        host.send(self.line_for(request, folder))
        run = folder.watch(host.wait, host.process.child.pid, request.seconds + self.grace_seconds)
        if run.ending in ("timed-out", "flooded") or host.has_ended:
            self.close()
        return run

    @abstractmethod
    def line_for(self, request: Execute, folder: RunFolder) -> str:
        """The request, as the host reads it."""

    def close(self) -> None:
        if self._host:
            self._host.process.end()
            self._host = None


class _Host:
    def __init__(self, command: Sequence[str], scratch: Path) -> None:
        self._name = command[0]
        self._log = scratch / "host.log"
        with self._log.open("wb") as log:
            self.process = Process(command, (subprocess.PIPE, subprocess.PIPE, log), scratch)
        self.has_ended = False
        self._replies: queue.SimpleQueue[int | None] = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def wait_until_ready(self) -> None:
        if self.wait(START_SECONDS) is None or self.has_ended:
            cause = self._log.read_text(errors="replace").strip() or "it did not start"
            raise UsageError(Message("cli.cannot-run", command=self._name, cause=cause))

    def send(self, request: str) -> None:
        assert self.process.child.stdin
        with contextlib.suppress(OSError):  # If the host has ended, `wait` says so.
            self.process.child.stdin.write(f"{request}\n".encode())
            self.process.child.stdin.flush()

    def wait(self, seconds: float) -> int | None:
        """The run's exit status, which is the host's own if the program ended the host."""
        with contextlib.suppress(queue.Empty):
            if not self.has_ended and (status := self._replies.get(timeout=seconds)) is not None:
                return status
            self.has_ended = True
            return self.process.wait(seconds)
        return None

    def _listen(self) -> None:
        assert self.process.child.stdout
        with self.process.child.stdout as replies:
            for line in replies:
                with contextlib.suppress(ValueError):  # A JVM prints its own warnings here too.
                    self._replies.put(int(line))
        self._replies.put(None)
