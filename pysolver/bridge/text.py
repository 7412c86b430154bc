"""The operations that read typed text and opened files."""

from binascii import a2b_base64
from collections.abc import Generator, Sequence
from typing import TypedDict

from pysolver.bridge.wire import FaultJson, fault_json
from pysolver.engine import captions
from pysolver.engine.read import source
from pysolver.engine.read.contents import Contents
from pysolver.engine.read.problems import Mentions, NamedProblem
from pysolver.engine.read.reader import ReadingProgress, reading
from pysolver.model.board import Board, BoardError
from pysolver.model.messages import Message
from pysolver.registry import PUZZLES

MAX_ENTRIES = 1000  # As many as a set holds.
MAX_SIDE = 64  # Of damaged rows, as much as the largest board has.


class Decoded(TypedDict):
    text: str


def decode(file: str) -> Decoded:
    """The text of a file in base64, for the page to show while it is read."""
    return {"text": source.decode(a2b_base64(file))}


class EntryJson(TypedDict):
    line: int
    end_line: int
    puzzle: str
    title: str
    stated: str | None
    cells: list[list[str]] | None
    """The grid, also of a damaged board if only what is in its cells is wrong."""
    rows: list[list[str]] | None
    """In place of `cells`, the rows that are no grid."""
    size: tuple[int, int] | None
    """What the size line of those rows says."""
    named: NamedProblem | None
    notes: Sequence[Message]
    error: FaultJson | None


class Reading(TypedDict):
    entries: list[EntryJson]
    total: int
    error: FaultJson | None


def read(
    text: str = "", file: str | None = None, puzzle: str | None = None
) -> Generator[ReadingProgress, None, Reading]:
    """The first boards of a text, or of a file in base64. `puzzle` is the one on show."""
    given = text if file is None else a2b_base64(file)
    try:
        result = yield from _boards(given, puzzle)
    except BoardError as error:
        result = {"entries": [], "total": 0, "error": fault_json(error)}
        if error.message.key == "read.too-long":
            return result
    # A size line with no rows yet belongs to the puzzle that the user is looking at.
    top = source.Source(given[: source.NEARBY]).text.lstrip().partition("\n")[0]
    first = puzzle and PUZZLES[puzzle].notation().read(top)
    if first and first.size and not any(_is_begun(each, puzzle) for each in result["entries"]):
        lack = Message("read.row-count", height=first.size[0], count=0)
        return {"entries": [], "total": 0, "error": fault_json(BoardError(lack, line=1, column=1))}
    return result


def _is_begun(entry: EntryJson, puzzle: str | None) -> bool:
    return entry["puzzle"] == puzzle or entry["rows"] is None or len(entry["rows"]) > 1


def _boards(given: str | bytes, puzzle: str | None) -> Generator[ReadingProgress, None, Reading]:
    contents = yield from reading(PUZZLES, given, puzzle)
    # A post states its answers either above its boards or below them.
    is_stated_above = captions.stated_answer(_above(contents, 0), may_be_bare=False) is not None
    mentions = {
        name: Mentions(contents.source.text, puzzle.problems, puzzle.max_limit)
        for name, puzzle in PUZZLES.items()
    }
    entries = []
    for index in contents.kept[:MAX_ENTRIES]:
        named = mentions[contents.grids[index].puzzle.name].of_board(
            contents.start(index), _text_below(contents, index)
        )
        entries.append(_entry(contents, index, is_stated_above, named))
        yield ReadingProgress(1)
    return {"entries": entries, "total": len(contents.kept), "error": None}


def _entry(
    contents: Contents, index: int, is_stated_above: bool, named: NamedProblem | None
) -> EntryJson:
    grid = contents.grids[index]
    outcome = grid.outcome
    above = _above(contents, index)
    caption = above if is_stated_above else captions.below(_text_below(contents, index))
    start, end = contents.start(index), contents.end(index)
    beside = captions.beside(contents.source.text[start : min(end, start + source.NEARBY)])
    rows = [row[:MAX_SIDE] for row in outcome.cells()[:MAX_SIDE]]
    is_a_grid = isinstance(outcome, Board) or not outcome.shape_fault(grid.puzzle.sides)
    return {
        "line": contents.source.locate(start)[0],
        "end_line": contents.source.locate(end)[0],
        "puzzle": grid.puzzle.name,
        "title": captions.title("".join(above)),
        "stated": captions.stated_answer(beside)
        or captions.stated_answer(caption, may_be_bare=not is_stated_above),
        "cells": rows if is_a_grid else None,
        "rows": None if is_a_grid else rows,
        "size": None if isinstance(outcome, Board) else outcome.size,
        "named": named,
        "notes": outcome.notes if isinstance(outcome, Board) else [],
        "error": None if isinstance(outcome, Board) else fault_json(contents.error(index)),
    }


def _above(contents: Contents, index: int) -> list[str]:
    """The last line between this board and the one before, if there is one."""
    previous = contents.end(index - 1) if index else None
    return captions.above(contents.source.between(previous, contents.start(index)))


def _text_below(contents: Contents, index: int) -> str:
    last_row = contents.end(index)
    end = last_row + 2 * source.NEARBY
    if index + 1 < len(contents.grids):
        end = min(end, contents.start(index + 1))
    return contents.source.text[last_row:end]
