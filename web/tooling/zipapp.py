"""The command as one file that needs only Python."""

from web.tooling.archives import pack
from web.tooling.shell import ROOT

_PACKAGE = ROOT / "pysolver"
_WANTED = "*.py", "words.en.json", "*.java", "*.c", "*.h"
_LEFT_OUT = _PACKAGE / "bridge", _PACKAGE / "site"


def zipapp() -> bytes:
    files = {
        file.relative_to(ROOT).as_posix(): file.read_bytes()
        for pattern in _WANTED
        for file in _PACKAGE.rglob(pattern)
        if not any(map(file.is_relative_to, _LEFT_OUT))
    }
    files["__main__.py"] = files["pysolver/__main__.py"]
    return pack(files, onto=b"#!/usr/bin/env python3\n")
