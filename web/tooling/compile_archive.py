"""Runs in Pyodide, for compile.js: writes sources.zip as bytecode.zip."""

import py_compile
from pathlib import Path
from zipfile import ZipFile

UNCHECKED = py_compile.PycInvalidationMode.UNCHECKED_HASH

with ZipFile("sources.zip") as sources, ZipFile("bytecode.zip", "w") as bytecode:
    for path in sources.namelist():
        if path.endswith(".py"):
            Path("one.py").write_bytes(sources.read(path))
            py_compile.compile("one.py", "one.pyc", path, doraise=True, invalidation_mode=UNCHECKED)
            bytecode.write("one.pyc", f"{path}c")
        else:
            bytecode.writestr(path, sources.read(path))
