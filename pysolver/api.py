"""The public functions: the engine, handed the puzzles of the registry."""

from array import array
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from pysolver.engine.solve import Solution, solving
from pysolver.model.board import Board, BoardError
from pysolver.model.jobs import run_to_end
from pysolver.model.messages import Message
from pysolver.model.search import DEFAULT_MEMORY_MB
from pysolver.registry import PUZZLES, choose_problem, find_problem

if TYPE_CHECKING:
    from pysolver.engine.read.contents import Contents

MAX_CLEAN_LENGTH = 2**14
MAX_LISTED_ERRORS = 1000


def parse(text: str | bytes) -> Board:
    """The one board in the text. A `BoardError` names the line, the column and the cause."""
    if board := _clean_board(text):
        return board
    contents, boards = _read(text)
    if len(boards) > 1:
        message = Message("read.several", count=len(boards))
        line, _ = contents.source.locate(contents.start(contents.kept[1]))
        error = BoardError(message, line=line, column=1)
        error.boards = boards
        raise error
    return boards[0]


def parse_all(text: str | bytes, problem: int | None = None) -> list[Board]:
    """Every board in the text. If any is damaged, the error holds `boards` and `damaged`.

    A board that several puzzles could own goes to that of `problem`.
    """
    preferred = None if problem is None else find_problem(problem).puzzle
    if (board := _clean_board(text)) and preferred in (None, board.puzzle):
        return [board]
    return _read(text, preferred)[1]


def solve(
    board: Board,
    problem: int | None = None,
    limit: int | None = None,
    *,
    memory_mb: int = DEFAULT_MEMORY_MB,
) -> Solution:
    """Solve a board exactly.

    `problem` is 12100 or 13460 by default, by the board, and `limit` replaces its move limit.
    Raises `ValueError` if either does not suit the board, and `SearchIncomplete` if the search
    needs more than `memory_mb`.
    """
    if not isinstance(board, Board):
        raise TypeError(Message("usage.not-a-board", kind=type(board).__name__))
    puzzle = PUZZLES[board.puzzle]
    return run_to_end(solving(puzzle, board, choose_problem(puzzle, problem, limit), memory_mb))


def _clean_board(text: str | bytes) -> Board | None:
    """The quick way in, for a text that is one valid board in the judge's format."""
    if not isinstance(text, str | bytes) or len(text) > MAX_CLEAN_LENGTH or not text.isascii():
        return None
    plain = text.decode() if isinstance(text, bytes) else text
    lines = plain.strip().splitlines()
    for puzzle in PUZZLES.values() if len(lines) > 1 and "\t" not in plain else ():
        rows = puzzle.board_type.judge_rows(lines)
        is_even = rows and len(set(map(len, rows))) == 1
        board: Board | None = puzzle.board_type.if_valid(rows) if is_even else None
        if board:
            return board.with_notes(tuple(board.judge_objections()))
    return None


def _read(text: str | bytes, preferred: str | None = None) -> "tuple[Contents, list[Board]]":
    # Clean input never needs these.
    from pysolver.engine.read.damage import Damage
    from pysolver.engine.read.reader import reading

    contents = run_to_end(reading(PUZZLES, text, preferred))
    boards: list[Board] = []
    damaged = array("l")
    for index in contents.kept:
        if isinstance(outcome := contents.grids[index].outcome, Damage):
            damaged.append(index)
        else:
            boards.append(outcome)
    if damaged:
        errors = _Errors(contents, damaged)
        first = errors[0]
        first.boards = boards
        first.damaged = [first, *errors[1:]] if len(errors) <= MAX_LISTED_ERRORS else errors
        raise first
    return contents, boards


class _Errors(Sequence[BoardError]):
    """Makes each error when it is asked for: a list of a million would not fit in memory."""

    def __init__(self, contents: "Contents", indices: Sequence[int]) -> None:
        self._contents = contents
        self._indices = indices

    def __len__(self) -> int:
        return len(self._indices)

    def __getitem__(self, at: int | slice) -> Any:
        if isinstance(at, slice):
            return list(map(self._contents.error, self._indices[at]))
        return self._contents.error(self._indices[at])
