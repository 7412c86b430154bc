"""What the words around a board say of it: its title, and the answer that they state."""

import re
from functools import lru_cache
from itertools import pairwise

from pysolver.model.notation import Evidence

MAX_TITLE = 60

_MARKUP = re.compile(r"</?[A-Za-z][^<>]*+>|```\w*+|~~~\w*+|\*\*|[`\x1f]|\"\"\"|'''")
# The last is 답 in CP949.
_RIGHT = r"(?<!오)답|기[대댓]|expect|\bexp\b|answer|\bans\b|correct|^\ufffd++(?= ?:)"
_PRINTED = r"출력|결과|output|result|\bout\b"
_LABELS = [re.compile(rf"(?i)(?:{words})[^\W\d]*+") for words in (_RIGHT, _PRINTED)]
_NUMBER = r"(?<![\w.-])(-?\d{1,12})(?![.,]?\d|[ ,]++-?\d)"
_BARE = re.compile(rf"(?:[-=]++>|[→⇒=:])\s*+{_NUMBER}|{_NUMBER}$")
_VALUE = re.compile(rf"[^\d:=]{{0,12}}?(?:#?\d++\s*+[:=])?\W*?{_NUMBER}")
_HAS_VALUE = re.compile(rf"(?i)[:=]\s*+-?\d|^(?!.*(?:{_PRINTED})).*\d")
_INPUT = re.compile(r"(?i)입력|반례|input|case|test")
# Code, a result, or garbled.
_NO_TITLE = re.compile(r"[;{}[(]$|[a-z_]\(.*\)$|^[\w, ]+=|^import |[-=]> *+-?\d++$|\ufffd")
_OPENS_COMMENT = re.compile(r"(?m)^\s*+(?:/\*|\"\"\"|''')")
_REMARK = re.compile(r"[^\n]*?(?://|\s# |(?=[-=]++>|[→⇒]))")
# As in `check([[2, 2], [4, 8]], 8)` or `solve(...) == 8`.
_LAST_ARGUMENT = re.compile(
    r"""[^\n]*?\s*+[]})"'`][]})"'`\s]*+(?:,\s*+(["']?)(-?\d{1,12})\1\s*+\)|==\s*+(-?\d{1,12}))"""
)


def plain_lines(text: str) -> list[str]:
    """The lines that say something, without their markup."""
    lines = (line.strip(" \t#*/>%|,") for line in _MARKUP.sub("", text).split("\n"))
    return [line for line in lines if any(map(str.isalnum, line))]


def above(text: str) -> list[str]:
    """The last line before a board. What stands outside the board's comment is code."""
    return plain_lines(_OPENS_COMMENT.split(text.rpartition("\n")[0])[-1])[-1:]


def below(text: str) -> list[str]:
    """From the start of a board's last row: a remark on that line, and the lines that follow."""
    remark = _REMARK.match(text)
    if not remark and (argument := _LAST_ARGUMENT.match(text)):
        return [argument[2] or argument[3]]
    return plain_lines(text[remark.end() :] if remark else text.partition("\n")[2])


def beside(text: str) -> list[str]:
    """From the start of a board's first line: a remark on that line."""
    remark = _REMARK.match(text)
    return plain_lines(text[remark.end() :].partition("\n")[0]) if remark else []


def title(line: str) -> str:
    if _NO_TITLE.search(line) or stated_answer([line]):
        return ""
    words = " ".join("".join(c if c.isprintable() else " " for c in line).split()).rstrip(": ")
    return words if len(words) <= MAX_TITLE else words[: MAX_TITLE - 1] + "…"


def stated_answer(lines: list[str], may_be_bare: bool = True) -> str | None:
    """The answer in the first few lines. "Expected" counts for more than "output"."""
    if may_be_bare and lines and (bare := _BARE.match(lines[0])):
        return bare[1] or bare[2]
    for label in _LABELS:
        for line, under in pairwise([*lines, ""][:5]):
            if (found := label.search(line)) and found.start() < 20:
                # The number in "Sample output 1" is not the answer: that stands below it.
                alone = None if _HAS_VALUE.search(line) else _BARE.match(under)
                if value := alone or _VALUE.match(line, found.end()):
                    return value[1] or value[2]
    return None


@lru_cache(maxsize=256)
def weigh_numbers(before: str, is_alike: bool | None) -> Evidence | None:
    """Lone numbers are a board or else answers (None), to judge by the text since the last one.

    `is_alike` tells whether that board is of the same puzzle, if there is one.
    """
    *_, higher, last = "", "", *(lines := plain_lines(before))
    if last.lstrip("-").isdigit():  # More of a column, unless that is the last board's answer.
        is_answer = is_alike is None or higher.lstrip("-").isdigit()
    elif _INPUT.search(last) or any(label.search(last) for label in _LABELS):
        is_answer = not (_INPUT.search(last) or _HAS_VALUE.search(last))
    elif is_answer := is_alike is False and stated_answer(lines) is None:
        return "faint" if last else None
    return None if is_answer else "could be answers"
