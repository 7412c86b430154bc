"""From whatever people paste to boards, in four stages.

source     bytes become text, and look-alike characters become plain ones
fragments  comment marks, brackets and quotes come off, leaving pieces that may be rows
notation   each puzzle picks the runs of fragments that are its candidate boards
entries    each candidate becomes a board, or an error with its line and column
"""

from pysolver.board import Board
from pysolver.errors import BoardError
from pysolver.messages import Message
from pysolver.puzzles import PUZZLES
from pysolver.reading.candidates import Candidate, Doubt, Notation, Page
from pysolver.reading.entries import Entry, make_entry
from pysolver.reading.fragments import cut_fragments
from pysolver.reading.source import Source

__all__ = ["Entry", "parse", "parse_all", "read"]


def parse(text: str | bytes) -> Board:
    """The one board in the text. A `BoardError` names the line, the column and the cause."""
    entries = read(text)
    boards = _good_boards(entries)
    if len(boards) > 1:
        message = Message("read.several", count=len(boards))
        error = BoardError(message, line=entries[1].line, column=1)
        error.boards = boards
        raise error
    return boards[0]


def parse_all(text: str | bytes) -> list[Board]:
    """Every board in the text. If any is damaged, the error holds `boards` and `damaged`."""
    return _good_boards(read(text))


def read(text: str | bytes) -> list[Entry]:
    """Every board in the text, good or damaged. Raises `BoardError` if there is none."""
    source = Source(text)
    page = Page(cut_fragments(source.text))
    candidates: list[tuple[Candidate, Notation]] = []
    doubts: list[Doubt] = []
    for puzzle in PUZZLES.values():
        notation: Notation = puzzle.part("notation").NOTATION
        for found in notation.find(page):
            if isinstance(found, Doubt):
                doubts.append(found)
            else:
                candidates.append((found, notation))
    if not candidates:
        raise _no_board(source, doubts)
    candidates.sort(key=lambda pair: pair[0].offset)
    skipped = [
        Message("note.skipped", line=source.locate(doubt.offset)[0], cause=doubt.cause)
        for doubt in doubts
    ]
    return [
        make_entry(candidate, notation, source, skipped if index == 0 else [])
        for index, (candidate, notation) in enumerate(candidates)
    ]


def _no_board(source: Source, doubts: list[Doubt]) -> BoardError:
    if doubts:
        return source.error(Message("read.nearly", cause=doubts[0].cause), doubts[0].offset)
    return source.error(Message("read.no-board" if source.text.strip() else "read.empty"), 0)


def _good_boards(entries: list[Entry]) -> list[Board]:
    boards = [entry.board for entry in entries if entry.board]
    damaged = [entry.error for entry in entries if entry.error]
    if damaged:
        damaged[0].boards, damaged[0].damaged = boards, damaged
        raise damaged[0]
    return boards
