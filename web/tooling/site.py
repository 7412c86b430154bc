"""Builds the site, unless it is up to date."""

import gzip
import json
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from web.tooling.bytecode import PYODIDE, compiler
from web.tooling.cache import cached
from web.tooling.clang import compiler_files
from web.tooling.facts import facts, write_generated
from web.tooling.libraries import libraries
from web.tooling.shell import (
    CACHE,
    ROOT,
    WEB,
    BuildError,
    fingerprint,
    install_packages,
    node_tool,
    run,
)
from web.tooling.zipapp import zipapp

DIST = ROOT / "dist"
# Where each kind of site goes. That of the wheel has no C++ compiler and no single file. That of
# `dev` has source maps, no service worker and no single file.
FOLDERS = {"release": DIST, "wheel": CACHE / "wheel-site", "dev": CACHE / "dev-site"}
_NOT_SOURCE = {"node_modules", "__pycache__"}


def build(kind: str = "release") -> None:
    site, address = FOLDERS[kind], _address()
    install_packages()
    write_generated()
    release = fingerprint(sources(), compiler(), kind, address)
    if _holds(site, release):
        return
    print(f"Building {site.relative_to(ROOT)}, with bytecode from {compiler()}", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        made = libraries(as_source=kind == "dev") | {"pysolver.pyz": zipapp()}
        for name, content in made.items():
            Path(scratch, name).write_bytes(content)
        inputs = {
            "kind": kind,
            "site": site,
            "address": address,
            "release": release,
            "compiler": compiler(),
            "facts": facts(),
            "made": scratch,
            "gzippedPyodide": _gzipped_pyodide(),
            "clang": {} if kind == "wheel" else compiler_files(),
        }
        text = json.dumps(inputs, default=str)
        run(node_tool("node"), WEB / "tooling/assemble.js", cwd=WEB, text=text)


def sources() -> Iterator[Path]:
    yield from (ROOT / "index.html", ROOT / "LICENSE")
    for top in (WEB, ROOT / "pysolver"):
        for folder, subfolders, names in os.walk(top):
            subfolders[:] = set(subfolders) - _NOT_SOURCE
            # Editors and file managers leave hidden files of their own.
            yield from (Path(folder, name) for name in names if not name.startswith("."))


def _address() -> str:
    """Where the site will be published, if that is known."""
    address = os.environ.get("SITE_ADDRESS", "")
    if address and not address.startswith(("https://", "http://")):
        raise BuildError(f"SITE_ADDRESS must start with https:// or http://, and is {address}")
    return address and address.rstrip("/") + "/"


def _gzipped_pyodide() -> Path:
    """For the single file. It would be the slowest step of every build."""
    wasm = PYODIDE / "pyodide.asm.wasm"
    version = fingerprint([PYODIDE / "package.json"])
    return cached("pyodide.wasm.gz", version, lambda: gzip.compress(wasm.read_bytes(), mtime=0))


def _holds(site: Path, release: str) -> bool:
    try:
        found = json.loads((site / "release.json").read_bytes())
    except (OSError, ValueError):
        return False
    return found["id"] == release and all((site / path).exists() for path in found["files"])
