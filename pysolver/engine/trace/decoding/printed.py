"""Snapshots from what a program printed: lines of numbers among words, and dumped boards."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from pysolver.engine.trace.decoding.log import Log
from pysolver.model.board import Board
from pysolver.model.runs import Run
from pysolver.model.snapshots import Site, Value
from pysolver.model.tracer import Tracer

MAX_LINES = 20_000
MAX_LINE_LENGTH = 16_000
MAX_NUMBERS = 8
"""In one line, apart from the cells of a board."""

_NUMBER = re.compile(r"(?<![0-9])-?[0-9]{1,18}(?![0-9])")
_WORD = re.compile(r"[^\W\d_]+")
_DIRECTION = re.compile(r"(?i)[lrud]|left|right|up|down")


class Prints:
    """Lines with the same words are one site. Its variable is their numbers, or their board."""

    def __init__(self, tracer: Tracer[Any]) -> None:
        self._tracer = tracer
        self._numbers: dict[object, int] = {}
        self.sites: list[Site] = []

    def log(self, board: Board, run: Run) -> Log:
        records, values = ["=[]"], {"[]": 0}
        is_cut = False
        for stream, text in (("output", run.output), ("errors", run.errors)):
            lines = [line[:MAX_LINE_LENGTH] for line in text.rstrip().split("\n")]
            is_cut |= len(lines) > MAX_LINES or "…" in lines
            if stream == "output" and _NUMBER.fullmatch(lines[-1].strip()):
                lines.pop()  # The answer, which looks like a board of one cell.
            for words, value in self._positions(board, lines[:MAX_LINES]):
                site = self._numbers.setdefault((stream, *words), len(self.sites))
                if site == len(self.sites):
                    self.sites.append(Site("statement", 0, "", None, ["printed"]))
                if (written := json.dumps(value)) not in values:
                    values[written] = len(values)
                    records.append(f"={written}")
                records.append(f"{len(records)} {site} 1 -1 0 {values[written]}")
        log = Log(self.sites, board, run._replace(log="\n".join([*records, ""])))
        log.is_cut |= is_cut
        return log

    def _positions(
        self, board: Board, lines: list[str]
    ) -> Iterator[tuple[Sequence[object], Value]]:
        yield from ((["grid"], grid) for grid in self._grids(board, lines))
        if self._tracer.layouts:
            yield from _numbers(lines, len(self._tracer.layouts[0].numbers(board)))

    def _grids(self, board: Board, lines: list[str]) -> Iterator[Value]:
        """A board a row a line, or a whole board in one line."""
        cell = re.compile(self._tracer.cell)
        height, width = len(board.cells()), len(board.cells()[0])
        rows: list[Value] = []
        for line in lines:
            marks = list(cell.finditer(line))
            if len(marks) == width and not _WORD.search(cell.sub("", line)):
                rows.append(_row(marks))
            else:
                whole = _in_one_line(line, marks, height * width)
                rows = [_row(whole[at : at + width]) for at in range(0, len(whole), width)]
            if len(rows) == height:
                yield rows
                rows = []


def _numbers(lines: list[str], needed: int) -> Iterator[tuple[list[object], Value]]:
    """A line with all the numbers of a position, or a few lines running with a piece each."""
    waiting = ""
    for line in lines:
        count = len(_NUMBER.findall(line))
        waiting = line if count >= needed else f"{waiting} {line}" if count > 1 else ""
        numbers: list[Value] = [int(each) for each in _NUMBER.findall(waiting)]
        if len(numbers) >= needed:
            words = [word for word in _WORD.findall(waiting) if not _DIRECTION.fullmatch(word)]
            yield [*words, min(len(numbers), MAX_NUMBERS)], numbers[:MAX_NUMBERS]
            waiting = ""


def _in_one_line(line: str, marks: list[re.Match[str]], count: int) -> list[re.Match[str]]:
    """The cells of a board: those in brackets if they are as many, or else the last ones."""
    opening, closing = line.find("["), line.rfind("]")
    bracketed = [mark for mark in marks if opening < mark.start() < closing]
    whole = bracketed if len(bracketed) == count else marks[-count:]
    return whole if len(whole) == count and len(marks) <= count + MAX_NUMBERS else []


def _row(marks: list[re.Match[str]]) -> Value:
    return [int(mark[0]) if mark[0].isdigit() else mark[0] for mark in marks]
