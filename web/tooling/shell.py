"""Finds and runs the programs that the build needs, and installs them once."""

import hashlib
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"
PACKAGES = WEB / "node_modules"
CACHE = ROOT / ".cache"
OLDEST_NODE = 20


class BuildError(Exception):
    """Says what went wrong and what to do next. It needs no traceback."""


def run(*command: str | Path, cwd: Path = ROOT, text: str | None = None) -> None:
    if subprocess.run(command, cwd=cwd, input=text, encoding="utf-8").returncode:
        raise BuildError(f"This failed: {' '.join(map(str, command))}")


def node_tool(name: str) -> str:
    found = shutil.which(name)
    if found is None:
        raise BuildError(f"{name} was not found. Install Node {OLDEST_NODE} or later.")
    return found


def fingerprint(files: Iterable[Path], *more: str) -> str:
    digest = hashlib.sha256("\0".join(more).encode())
    for file in sorted(files):
        digest.update(file.relative_to(ROOT).as_posix().encode() + b"\0" + file.read_bytes())
    return digest.hexdigest()[:16]


def install_packages() -> None:
    stamp = PACKAGES / f".installed-{fingerprint([WEB / 'package-lock.json'])}"
    if stamp.exists():
        return
    version = subprocess.check_output([node_tool("node"), "--version"], text=True).strip()
    if int(re.findall(r"\d+", version)[0]) < OLDEST_NODE:
        raise BuildError(f"Node is {version}. Install Node {OLDEST_NODE} or later.")
    run(node_tool("npm"), "ci", "--ignore-scripts", cwd=WEB)
    stamp.touch()


def environment(folder: Path, requirements: Path) -> Path:
    """Makes a virtual environment that holds the requirements. Returns its folder of programs."""
    programs = folder / ("Scripts" if sys.platform == "win32" else "bin")
    stamp = folder / f".installed-{fingerprint([requirements], sys.version, str(folder))}"
    if not stamp.exists():
        print(f"Installing {requirements.name} into {folder.relative_to(ROOT)}", flush=True)
        run(sys.executable, "-m", "venv", "--clear", folder)
        quietly = "--quiet", "--disable-pip-version-check"
        run(programs / "python", "-m", "pip", "install", *quietly, "-r", requirements)
        stamp.touch()
    return programs
