"""Packs the C and C++ compiler for the site. That takes a while, so each file is cached."""

import gzip
import re
import tarfile
import tempfile
from collections.abc import Callable
from pathlib import Path

from web.tooling.cache import cached
from web.tooling.shell import PACKAGES, ROOT, WEB, fingerprint, node_tool, run

_PACKAGE = PACKAGES / "@yowasp/clang"
_PRECOMPILER = WEB / "tooling/clang-precompile.js"
_LIBRARIES = "lib/wasm32-wasip1"
# The rest serves other processors, C++03, modules and shared libraries.
_NEEDED = re.compile(
    r"""include/(c\+\+/v1/(?!__cxx03)|wasm32-wasip1/).*
    | include/(_*std\w*|__float\w*|float|inttypes|iso646|limits|tgmath)\.h
    | lib/.*(?<!profile)\.[ao]""",
    re.VERBOSE,
)


def compiler_files() -> dict[str, Path]:
    version = fingerprint([_PACKAGE / "package.json"])
    recipe = [
        Path(__file__).resolve(),
        _PRECOMPILER,
        WEB / "tooling/clang-support.c",
        WEB / "src/runtime/clang/options.js",
        *sorted((ROOT / "pysolver/languages/cpp/include").rglob("*.[ch]")),
    ]
    files = {"clang.tar.gz": _packed("clang.tar.gz", fingerprint(recipe, version), _system_files)}
    for part in ("", "2", "3", "4"):
        name, module = f"clang{part}.wasm.gz", _PACKAGE / f"gen/llvm.core{part}.wasm"
        files[name] = _packed(name, version, module.read_bytes)
    return files


def _packed(name: str, key: str, make: Callable[[], bytes]) -> Path:
    return cached(name, key, lambda: gzip.compress(make(), compresslevel=6, mtime=0))


def _system_files() -> bytes:
    """The package's headers and libraries, trimmed, with our precompiled files among them."""
    archive = _PACKAGE / "gen/llvm-resources.tar"
    whole = archive.read_bytes()
    # Headers are copied as they are: tarfile would end a folder's name with a slash, which the
    # package cannot read.
    with tarfile.open(archive) as members:
        entries = [
            whole[member.offset : member.offset_data + member.size]
            for member in members
            if member.isdir() or _NEEDED.fullmatch(member.name)
        ]
    for name, content in _precompiled().items():
        member = tarfile.TarInfo(f"{_LIBRARIES}/{name}")
        member.size = len(content)
        entries.append(member.tobuf(tarfile.USTAR_FORMAT) + content)
    blocks = (entry + bytes(-len(entry) % tarfile.BLOCKSIZE) for entry in entries)
    return b"".join(blocks) + bytes(2 * tarfile.BLOCKSIZE)


def _precompiled() -> dict[str, bytes]:
    print("Precompiling the C++ headers, once", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        run(node_tool("node"), _PRECOMPILER, scratch, cwd=WEB)
        return {file.name: file.read_bytes() for file in sorted(Path(scratch).iterdir())}
