"""Turns archives of Python source into bytecode for Pyodide, which halves its start-up."""

import hashlib
import json
import shutil
import sys
import tempfile
from pathlib import Path
from zipfile import ZipFile

from web.tooling.shell import CACHE, PACKAGES, WEB, environment, node_tool, run

Files = dict[str, bytes]


def compiler() -> str:
    """Bytecode belongs to one minor version, so pyodide-build needs a host of Pyodide's."""
    lock = json.loads((PACKAGES / "pyodide/pyodide-lock.json").read_bytes())
    wanted = tuple(map(int, lock["info"]["python"].split(".")[:2]))
    return "pyodide-build" if sys.version_info[:2] == wanted else "pyodide-under-node"


def compiled(name: str, sources: Files) -> Files:
    digest = hashlib.sha256(repr(sorted(sources.items())).encode())
    digest.update((PACKAGES / "pyodide/package.json").read_bytes())
    folder = CACHE / compiler()
    result = folder / f"{name}-{digest.hexdigest()[:16]}.zip"
    if not result.exists():
        folder.mkdir(parents=True, exist_ok=True)
        for stale in folder.glob(f"{name}-*.zip"):
            stale.unlink()
        with tempfile.TemporaryDirectory() as scratch:
            archive = Path(scratch) / f"{name}.zip"
            with ZipFile(archive, "w") as packed:
                for path, content in sources.items():
                    packed.writestr(path, content)
            _compile_in_place(archive)
            shutil.move(archive, result)
    return unpack(result)


def unpack(archive: Path) -> Files:
    with ZipFile(archive) as packed:
        return {path: packed.read(path) for path in packed.namelist() if not path.endswith("/")}


def _compile_in_place(archive: Path) -> None:
    if compiler() == "pyodide-build":
        programs = environment(CACHE / "compiler", WEB / "tooling/requirements-compiler.txt")
        run(programs / "pyodide", "py-compile", "--silent", archive, cwd=archive.parent)
    else:
        run(node_tool("node"), WEB / "tooling/compile.js", archive)
