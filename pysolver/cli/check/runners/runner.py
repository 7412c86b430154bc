"""What every runner does, and the one for a command."""

import shutil
import tempfile
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path

from pysolver.cli.check.runners.process import Process, cause_of
from pysolver.cli.check.runners.stopwatch import Stopwatch
from pysolver.languages.python.harness.host import STREAMS
from pysolver.model.runs import (
    KEPT_END,
    KEPT_START,
    MAX_MEGABYTES,
    MAX_OUTPUT_BYTES,
    Compile,
    Compiled,
    Execute,
    Run,
)

POLL_SECONDS = 0.02
SPARE_BYTES = 8192
"""More than a block of the disk, so that they cannot be written to a full one."""


class RunFolder:
    """One run's own folder. Its streams are files, as nothing can block on those."""

    def __init__(self, scratch: Path, request: Execute) -> None:
        self.path = Path(tempfile.mkdtemp(dir=scratch))
        self.stdin, self.stdout, self.stderr = (self.path / name for name in STREAMS)
        self.stdin.write_bytes(request.input.encode())
        self.log = self.path / ".log"
        for each in self.stdout, self.stderr, self.log:
            each.touch()
        if request.plan:
            (self.path / ".plan").write_text(request.plan)

    def watch(self, wait: Callable[[float], int | None], session: int, seconds: float) -> Run:
        """How the run ends, given a way to wait a little for its exit status."""
        stopwatch = Stopwatch(session)
        while True:
            status = wait(POLL_SECONDS)
            written = self.stdout, self.stderr, self.log
            if max(each.stat().st_size for each in written) > MAX_OUTPUT_BYTES:
                return Run("flooded", seconds=stopwatch.read())
            if status:
                return Run("crashed", cause=cause_of(status), seconds=stopwatch.read())
            if status == 0:
                return Run("exited", seconds=stopwatch.read())
            if stopwatch.read() > seconds:
                return Run("timed-out", seconds=seconds)

    def with_streams(self, run: Run) -> Run:
        """Raises `OSError` if the disk is full, since the program could not print then."""
        try:
            (self.path / ".spare").write_bytes(bytes(SPARE_BYTES))
        except OSError as error:
            raise OSError(error.errno, error.strerror, tempfile.gettempdir()) from error
        return run._replace(
            output=_both_ends(self.stdout),
            errors=_both_ends(self.stderr) + run.errors,
            log=run.log or self.log.read_bytes().decode(errors="replace"),
        )


class Runner(ABC):
    """Answers the requests of model/runs.py."""

    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch

    @abstractmethod
    def compile(self, request: Compile) -> Compiled:
        """Raises `UsageError` if there is no compiler."""

    def run(self, request: Execute) -> Run:
        folder = RunFolder(self.scratch, request)
        try:
            return self.annotate(folder.with_streams(self.execute(request, folder)))
        finally:
            shutil.rmtree(folder.path, ignore_errors=True)

    @abstractmethod
    def execute(self, request: Execute, folder: RunFolder) -> Run:
        """How the run ended. What it printed is left in the folder."""

    def annotate(self, run: Run) -> Run:
        """The run, with what this runner can tell from its streams."""
        return run

    def close(self) -> None:  # noqa: B027
        """Ends any process that is kept between runs."""


class CommandRunner(Runner):
    def __init__(self, scratch: Path, command: Sequence[str]) -> None:
        super().__init__(scratch)
        self.command = command

    def compile(self, request: Compile) -> Compiled:
        return Compiled("built")

    def execute(self, request: Execute, folder: RunFolder) -> Run:
        run = run_command(self.command, folder, request.seconds, inside=False)
        # It may open /dev/stdin anew, and its runtime may be larger than the judge counts.
        return run._replace(has_read=True, megabytes=0)


def run_command(command: Sequence[str], folder: RunFolder, seconds: float, inside: bool) -> Run:
    """`inside` runs it in the run's folder, and not in the user's own."""
    with (
        folder.stdin.open("rb", 0) as stdin,
        folder.stdout.open("ab") as stdout,
        folder.stderr.open("ab") as stderr,
    ):
        process = Process(command, (stdin, stdout, stderr), folder.path if inside else None)
        try:
            run = folder.watch(process.wait, process.child.pid, seconds)
        finally:
            process.end()
        run = run._replace(has_read=stdin.tell() > 0, megabytes=process.megabytes)
    if run.ending == "timed-out":
        is_full = inside and run.megabytes > MAX_MEGABYTES
        return run._replace(ending="out-of-memory") if is_full else run._replace(megabytes=0)
    return run._replace(seconds=max(run.seconds, process.seconds))


def _both_ends(file: Path) -> str:
    with file.open("rb") as stream:
        data = stream.read(KEPT_START + KEPT_END)
        if stream.read(1):
            stream.seek(-KEPT_END, 2)
            data = data[:KEPT_START] + "\n…\n".encode() + stream.read(KEPT_END)
    return data.decode(errors="replace")
