"""Finds a compiler, gives it our own files, and runs it."""

import errno
import os
import shutil
import subprocess
from collections.abc import Sequence
from importlib import resources
from pathlib import Path

from pysolver.model.errors import UsageError
from pysolver.model.messages import Message

COMPILE_SECONDS = 600


def find_tool(source: Path, names: Sequence[str], package: str) -> str:
    for name in names:
        if found := shutil.which(name):
            return found
    raise missing_tool(source, names[0], package)


def missing_tool(source: Path, tool: str, package: str) -> UsageError:
    return UsageError(Message("cli.no-compiler", file=source.name, tool=tool, package=package))


def copy_resource(name: str, target: Path) -> Path:
    """A file of pysolver, which may be inside a zipapp, where a compiler cannot read it."""
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes((resources.files("pysolver") / name).read_bytes())
    return target


def run_compiler(command: Sequence[str | Path], folder: Path) -> tuple[bool, str]:
    """Whether it succeeded, and what it said. Raises `OSError` if the disk is full."""
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=COMPILE_SECONDS,
            env=os.environ | {"LC_ALL": "C.UTF-8"},  # Its messages are read, so keep them English.
        )
    except subprocess.TimeoutExpired as error:
        return False, str(error)
    log = (done.stdout + done.stderr).decode(errors="replace").replace("\r\n", "\n")
    if done.returncode and (full := os.strerror(errno.ENOSPC)) in log:
        raise OSError(errno.ENOSPC, full, str(folder.parent))
    return not done.returncode, log
