"""Rewrites that let another compiler take what the judge's 64-bit GCC takes. No line moves."""

import re
from collections.abc import Collection

from pysolver.languages.braces.tokens import TEXT, code_only, rewrite_code

OWN = "__own"
"""Added to a name, so that the library's name of the same spelling is out of the way."""

_INTEGER_TYPE = (
    r"\b(?:long|unsigned|signed|int|double)(?:\s+(?:long|unsigned|signed|int|double))*\b"
)
_LATER_CPP = re.compile(
    r"\b(?:ranges|views)::|<=>|\.(?:contains|starts_with|ends_with)\(|<(?:bit|format|span)>"
    r"|\b(?:popcount|ssize|erase_if|consteval|concept)\b"
)
_CLEARED_ARRAY = re.compile(
    r"(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{[{\s]*(?:0|false)?[,\s}]*?\}(?=\s*(?:;|,\s*\w))"
)
_FILE_READ = re.compile(
    rf"""(\b(?:fopen|freopen)\s*\(\s*(?=".*?"\s*,\s*"r)|\bifstream\s+\w+\s*[({{]\s*)({TEXT})"""
)
_C_KEYWORDS_OF_CPP = {"new", "delete", "class", "this", "try", "template", "public", "private"}


def with_gcc_habits(source: str) -> str:
    """`main()` with no type, and the functions of GCC's library that judge.h stands in for."""
    source = (
        rewrite_code(source, r"^main(?=\s*\()", lambda _: "int main")
        if _is_bare(source)
        else source
    )
    return rewrite_code(source, r"\b__(?P<name>gcd|lg)\b", lambda found: f"judge_{found['name']}")


def _is_bare(source: str) -> bool:
    return not re.search(r"\w\s+main\s*\(", re.sub(r"(?m)^\s*#.*", ";", code_only(source)))


def with_long_widened(source: str) -> str:
    def is_lone_long(kind: str) -> bool:
        return kind.split().count("long") == 1 and "double" not in kind

    if not any(map(is_lone_long, re.findall(_INTEGER_TYPE, code_only(source)))):
        return rewrite_code(source, r"\b1[uU]?[lL](?=\s*<<)", lambda one: one[0] + one[0][-1])

    def widen(found: re.Match[str]) -> str:
        if found[0][0].isdigit():
            return found[0] + found[0][-1]
        return found[0].replace("long", "long long") if is_lone_long(found[0]) else found[0]

    source = rewrite_code(source, rf"{_INTEGER_TYPE}|\b\d+[uU]?[lL]\b", widen)
    return re.sub(TEXT, lambda text: re.sub(r"(%\d*l)(?=[diux])", r"\1l", text[0]), source)


def with_arrays_cleared(source: str, lines: Collection[int | None]) -> str:
    """GCC lets `= {0}` clear an array whose length is a variable, and Clang does not."""
    by_call = r"\1\2, *\1__cleared = (decltype(\1__cleared))__builtin_memset(\1, 0, sizeof \1)"
    rows = enumerate(source.split("\n"), 1)
    return "\n".join(_CLEARED_ARRAY.sub(by_call, row) if at in lines else row for at, row in rows)


def with_const_comparisons(source: str) -> str:
    """GCC's `sort` can call an `operator<` that is not const, and Clang's cannot."""

    def mend(found: re.Match[str]) -> str:
        given = [
            re.sub(r"^\s*(?!\s|const\b)", " const ", each) for each in found["given"].split(",")
        ]
        is_member = len(given) == 1 and not found["const"]
        return f"operator<({','.join(given)}){' const' * is_member}{found['const'] or ''}"

    return rewrite_code(source, r"\boperator *< *\((?P<given>[^()\n]*)\)(?P<const> *const)?", mend)


def with_names_changed(source: str, names: Collection[str]) -> str:
    if not names:
        return source
    return rewrite_code(source, rf"\b(?:{'|'.join(names)})\b", lambda name: name[0] + OWN)


def as_cpp(c_source: str) -> str:
    """The watcher needs templates, so C is watched as C++."""
    source = with_names_changed(c_source, _C_KEYWORDS_OF_CPP)
    return rewrite_code(source, r"\b[mc]alloc(?=\s*\()", lambda call: f"watch_{call[0]}")


def with_board_for_files(source: str, is_active: Collection[int]) -> tuple[str, dict[int, str]]:
    """Also each file that the program reads, by line. `is_active` holds the lines that compile."""
    files = {}

    def redirect(found: re.Match[str]) -> str:
        line = source.count("\n", 0, found.start()) + 1
        if line in is_active:
            files[line] = found[2][1:-1]
        return f'{found[1]}".stdin"'

    return _FILE_READ.sub(redirect, source), files


def may_be_c(source: str) -> bool:
    return not re.search(
        r"""#\s*include\s*[<"](?:bits/|\w+[>"])|\bstd\b""", re.sub("//.*", "", source)
    )


def needs_later_cpp(source: str) -> bool:
    return _LATER_CPP.search(code_only(source)) is not None
