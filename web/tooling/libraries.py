"""The two archives that Pyodide starts from: a small one to solve, a whole one for learners."""

from pathlib import Path

from web.tooling.archives import Files, pack, unpack
from web.tooling.bytecode import compiled, standard_library
from web.tooling.cache import cached
from web.tooling.shell import ROOT, WEB

# What Pyodide and pysolver cannot do without. A test fails if one is missing.
SOLVER_MODULES = """
    __future__ _collections_abc _colorize _opcode_metadata _py_warnings _pylong _pyodide
    _sitebuiltins _weakrefset abc annotationlib ast asyncio base64 bisect codecs codeop
    collections concurrent contextlib contextvars copy copyreg dataclasses dis enum
    fnmatch functools genericpath glob heapq importlib inspect io json keyword linecache locale
    logging ntpath opcode operator os pathlib posixpath pyodide random re reprlib selectors
    shutil signal site socket stat string struct subprocess tempfile textwrap threading token
    tokenize traceback types typing warnings weakref zipfile
"""
SOLVER_CODECS = ("__init__", "aliases", "ascii", "cp437", "latin_1", "utf_")
RUNTIME = WEB / "src/runtime"
NOT_FOR_THE_PAGE = ("pysolver/cli/", "pysolver/__main__.py")
FOR_LEARNERS = ("sandbox/", "pysolver/languages/python/harness/")
ABOVE_THE_HARNESS = "pysolver", "pysolver/languages", "pysolver/languages/python"


def libraries(as_source: bool = False) -> Files:
    """`as_source` leaves our own modules uncompiled: quicker to build, and slower to start."""
    ours = _sources(ROOT, "pysolver/**/*.py") | _sources(RUNTIME, "**/*.py")
    if not as_source:
        ours = compiled(ours)
    sandbox = {path: ours[path] for path in ours if path.startswith(FOR_LEARNERS)}
    solver = {path: ours[path] for path in ours if not path.startswith("sandbox/")}
    # The packages' real __init__ files would import the solver.
    sandbox |= {f"{package}/__init__.py": b"" for package in ABOVE_THE_HARNESS}
    standard = standard_library()
    key = repr((standard, SOLVER_MODULES, SOLVER_CODECS))
    trimmed = cached("trimmed", key, lambda: pack(_trimmed(unpack(standard))))
    return {
        "solver.zip": pack(solver, onto=trimmed.read_bytes()),
        "sandbox.zip": pack(sandbox, onto=standard.read_bytes()),
    }


def _sources(folder: Path, pattern: str) -> Files:
    files = {file.relative_to(folder).as_posix(): file for file in folder.glob(pattern)}
    return {
        path: file.read_bytes()
        for path, file in files.items()
        if not path.startswith(NOT_FOR_THE_PAGE)
    }


def _trimmed(standard: Files) -> Files:
    modules = set(SOLVER_MODULES.split())
    codecs = tuple(f"encodings/{name}" for name in SOLVER_CODECS)
    return {
        path: content
        for path, content in standard.items()
        if path.split("/")[0].removesuffix(".pyc") in modules or path.startswith(codecs)
    }
