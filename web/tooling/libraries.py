"""The two archives that Pyodide starts from: a small one to solve, a whole one for learners."""

import io
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from web.tooling.bytecode import Files, compiled, unpack
from web.tooling.shell import PACKAGES, ROOT, WEB

# What Pyodide and pysolver cannot do without. A browser test fails if one is missing.
SOLVER_MODULES = """
    __future__ _collections_abc _colorize _opcode_metadata _py_warnings _pylong _pyodide
    _sitebuiltins _weakrefset abc annotationlib ast asyncio base64 bisect codecs codeop
    collections concurrent contextlib contextvars copy copyreg dataclasses dis enum
    fnmatch functools genericpath glob heapq importlib inspect io json keyword linecache locale
    logging ntpath opcode operator os pathlib posixpath pyodide random re reprlib selectors
    shutil signal site socket stat string struct subprocess tempfile textwrap threading token
    tokenize traceback types typing warnings weakref zipfile
"""
SOLVER_CODECS = ("__init__", "aliases", "ascii", "cp437", "cp949", "latin_1", "utf_")
TUNING = WEB / "runtime/sitecustomize.py"


def libraries() -> dict[str, bytes]:
    standard = compiled("standard", unpack(PACKAGES / "pyodide/python_stdlib.zip"))
    left_out = (ROOT / "pysolver/cli", ROOT / "pysolver/__main__.py")
    ours = compiled("ours", _sources(ROOT / "pysolver", left_out) | _sources(WEB / "sandbox"))
    tuning = compiled("tuning", {"sitecustomize.py": TUNING.read_bytes()})
    return {
        "solver.zip": _pack(_trimmed(standard) | tuning | _within("pysolver", ours)),
        "sandbox.zip": _pack(standard | _within("sandbox", ours)),
    }


def _sources(package: Path, left_out: tuple[Path, ...] = ()) -> Files:
    return {
        file.relative_to(package.parent).as_posix(): file.read_bytes()
        for file in sorted(package.rglob("*.py"))
        if not any(map(file.is_relative_to, left_out))
    }


def _within(package: str, files: Files) -> Files:
    return {path: content for path, content in files.items() if path.startswith(f"{package}/")}


def _trimmed(standard: Files) -> Files:
    modules = set(SOLVER_MODULES.split())
    codecs = tuple(f"encodings/{name}" for name in SOLVER_CODECS)
    return {
        path: content
        for path, content in standard.items()
        if path.split("/")[0].removesuffix(".pyc") in modules or path.startswith(codecs)
    }


def _pack(files: Files) -> bytes:
    """With no dates in it, so that an unchanged archive keeps its name and stays cached."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as packed:
        for path in sorted(files):
            packed.writestr(ZipInfo(path), files[path], ZIP_DEFLATED)
    return buffer.getvalue()
