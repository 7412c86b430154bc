"""C and C++, as the judge's GCC takes them, whichever compiler the host has.

program      the attempts to compile, and the checks for bad indices
dialect      rewrites that bridge the gap from GCC to Clang and to 32 bits
headers      which names a program's own `#include` lines bring, by the table in `declared`
diagnostics  what the compilers say
instrumenter the watcher's calls; `include/` has their other end, and GCC's own header
"""

from pysolver.languages.language import Language, Program
from pysolver.model.runs import Host


def _program(language: Language, source: str, file_name: str, host: Host) -> Program:
    from pysolver.languages.cpp.program import CppProgram

    return CppProgram(language, source, file_name, host)


CPP = Language(
    name="cpp",
    title="C / C++",
    suffixes=(".c", ".cc", ".cpp", ".cxx"),
    file_name="solution.cpp",
    sign=r'^\s*(#\s*include\s*[<"]|(int|void|signed)\s+main\s*\(|using\s+namespace\s+std\s*;)',
    time_factor=1,
    extra_seconds=0,
    page_slowdown=2.5,
    watched_steps=20_000_000,
    program=_program,
    print_lines={
        "numbers": r'fprintf(stderr, "at %d %d %d %d\n", ry, rx, by, bx);',
        "grid": r'for (int i = 0; i < n * n; i++) fprintf(stderr, "%d ", board[i / n][i % n]); '
        r'fputs("\n", stderr);',
    },
    print_names=("cout", "printf", "puts", "putchar"),
    writes_file=r'^(?:(?!//).)*?(?:\b(?:freopen|fopen)\s*\(\s*"[^"]*"\s*,\s*"[wa]|\bofstream\s+\w)',
)
