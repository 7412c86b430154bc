"""Plain text from bytes or from any text, and the way back to a line and column."""

import json
import re
from array import array
from bisect import bisect_right
from functools import cached_property

from pysolver.model.board import BoardError
from pysolver.model.messages import Message
from pysolver.model.notation import Line

MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * 2**20
NEARBY = 400  # Characters around a board in which its caption may stand.
FILLER = "\x1f"
"""Stands in for what is taken out of the text, so that offsets stay true."""

_LOOK_ALIKES = str.maketrans(
    {chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}  # Full-width ASCII.
    | dict.fromkeys([*"\u00a0\u202f\u205f\u3000\u3164", *map(chr, range(0x2000, 0x200B))], " ")
    | dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad\x1a", FILLER)
    | dict(zip("‘’“”−。、", "''\"\"-.,", strict=True))
)


def decode(data: bytes | bytearray) -> str:
    return _within_limit(data).decode(json.detect_encoding(data), "replace")


def _within_limit(data: bytes | bytearray) -> bytes | bytearray:
    if len(data) > MAX_BYTES:
        raise BoardError(Message("read.too-long", most=MAX_MEGABYTES), line=1, column=1)
    return data


class Source:
    def __init__(self, given: str | bytes) -> None:
        if isinstance(given, bytes | bytearray):
            given = decode(given)
        elif isinstance(given, str):
            _within_limit(given[: MAX_BYTES + 1].encode(errors="replace"))
        else:
            raise TypeError(Message("read.not-text", kind=type(given).__name__))
        for line_break in ("\r\n", *"\r\x0b\x0c\x85\u2028\u2029"):
            given = given.replace(line_break, "\n")
        self.original = given.removeprefix("\ufeff")
        self.text = self.original.translate(_LOOK_ALIKES)

    def notes_on(self, start: int, last_start: int, last: Line) -> tuple[str, ...]:
        end = last_start + len(last.text)
        return ("note.characters",) if self.text[start:end] != self.original[start:end] else ()

    def between(self, row: int | None, end: int) -> str:
        """The last few lines between the one that holds `row`, if any, and the offset `end`."""
        text = self.text[row if row and row > end - NEARBY else max(0, end - NEARBY) : end]
        return text if row is None else text.partition("\n")[2]

    def locate(self, offset: int) -> tuple[int, int]:
        """The line and column of an offset, counted from 1."""
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    @cached_property
    def _line_starts(self) -> "array[int]":
        return array("i", map(re.Match.start, re.finditer("(?m)^", self.text)))
