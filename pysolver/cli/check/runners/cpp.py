"""Compiles C or C++, and starts it anew for each board."""

import re
import sys
from pathlib import Path

from pysolver.cli.check.runners.runner import RunFolder, Runner, run_command
from pysolver.cli.check.runners.tools import copy_resource, find_tool, run_compiler
from pysolver.model.runs import Compile, Compiled, Execute, Run

_INCLUDED = "judge.h", "watch.h", "watch.c", "bits/stdc++.h"
# Elsewhere than on Linux, the linker fixes the stack: at 8 MB on macOS, and 2 MB by MinGW.
# ld(1) on macOS wants a multiple of the page size, in hexadecimal, and on ARM at most 512 MB.
STACK_OPTIONS = {
    "darwin": ["-Wl,-stack_size,0x8000000"],
    "win32": ["-Wl,--stack,134217728"],
}


class CppRunner(Runner):
    def __init__(self, scratch: Path, source: Path) -> None:
        super().__init__(scratch)
        self.source = source
        self.builds = 0
        for name in _INCLUDED:
            copy_resource(f"languages/cpp/include/{name}", scratch / "include" / name)
        copy_resource("cli/check/runners/helper.c", scratch / "include/helper.c")

    def compile(self, request: Compile) -> Compiled:
        is_c = "++" not in request.options[0]
        names = ("gcc", "clang", "cc") if is_c else ("g++", "clang++", "c++")
        compiler = find_tool(self.source, names, "GCC or Clang (on Windows, MinGW-w64)")
        self.builds += 1
        (self.scratch / "solution").write_text(request.source, encoding="utf-8")
        is_built, log = run_compiler(
            [
                compiler,
                "-O0" if request.is_watched else "-O2",
                *request.options,
                *STACK_OPTIONS.get(sys.platform, ()),
                *("-iquote", self.source.absolute().parent, "-idirafter", "include"),
                *("-include", "include/judge.h", "-x", "c" if is_c else "c++"),
                *(("-include", "include/watch.h", "include/watch.c") * request.is_watched),
                *("solution", "include/helper.c", "-o", self._program(self.builds), "-lm"),
            ],
            self.scratch,
        )
        return Compiled("built" if is_built else "rejected", self.builds, log)

    def execute(self, request: Execute, folder: RunFolder) -> Run:
        command = [str(self._program(request.build))]
        return run_command(command, folder, request.seconds, inside=True)

    def annotate(self, run: Run) -> Run:
        is_full = run.ending == "crashed" and re.search(r"\bbad_alloc\b", run.errors)
        return run._replace(ending="out-of-memory") if is_full else run

    def _program(self, build: int) -> Path:
        return self.scratch / f"program{build}.exe"
