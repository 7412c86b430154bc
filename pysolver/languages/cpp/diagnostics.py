"""Reads what GCC and Clang say about the lines of the program."""

import re

from pysolver.languages.language import Diagnostic

_PLACED = re.compile(r"(.*?):(\d+):\d+: +(?:fatal )?(?:(error|warning|note): )?(.*?)(?: \[-W.*\])?")
_LINKER = re.compile(r"(?:wasm-ld: error: (?:\S+: )?|.*: (?=undefined reference))(.*)")
_CLASHES = (
    r"reference to ['‘](\w+)['’] is ambiguous[\s\S]*?std::(?:\w+::)?\1\b",
    r"redefinition of '(\w+)'.*\n(?: .*\n)*(?!solution).*note: previous",
)


def read_log(log: str) -> list[Diagnostic]:
    """An error within a library's template is put on the line of the program that led there."""
    found: list[Diagnostic] = []
    required_from = None
    for row in log.split("\n"):
        if placed := _PLACED.fullmatch(row):
            file, number, kind, text = placed.groups()
            line = int(number) if file == "solution" else None
            if kind == "error":
                found.append(Diagnostic("error", line or required_from, text))
            elif kind == "warning":
                found.append(Diagnostic("warning", line, text))
            elif not kind:  # GCC says this before the error, and Clang after it.
                required_from = line or required_from
            elif found and not found[-1].line:
                found[-1] = found[-1]._replace(line=line)
        elif linker := _LINKER.fullmatch(row):
            found.append(Diagnostic("error", None, linker[1]))
    return found


def clashing_names(log: str) -> set[str]:
    """The program's own names that the library has too."""
    return {name for sign in _CLASHES for name in re.findall(sign, log)}
