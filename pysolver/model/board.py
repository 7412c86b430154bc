"""The words that every puzzle shares.

cell   a (row, column) pair, counted from 0 at the top left
cells  a grid of strings, one for each cell, as the judge's format writes them; it may be invalid
board  a valid position
piece  something that moves: a tile or a marble
move   one of the letters L, R, U and D
step   a report of all that one move did
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Generic, Literal, NamedTuple, Self, TypeVar

from pysolver.model.messages import Message

Cell = tuple[int, int]
Cells = Sequence[Sequence[str]]

MOVES = "LRUD"
OFFSETS: dict[str, Cell] = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}


class Piece(NamedTuple):
    mark: str
    cell: Cell


class BoardError(ValueError):
    """Text or cells that are not a valid board.

    `line` and `column` count from 1 in the text; `cell` is the place in the grid. After reading
    several boards, `boards` holds the good ones and `damaged` an error for each of the others.
    """

    def __init__(
        self,
        message: Message,
        *,
        cell: Cell | None = None,
        line: int | None = None,
        column: int | None = None,
    ) -> None:
        super().__init__(message)
        self.message = message
        self.cell = cell
        self.line = line
        self.column = column
        self.boards: Sequence[Board] = ()
        self.damaged: Sequence[BoardError] = ()

    def located(self) -> Message:
        """The cause, led by its place in the text if it has one."""
        if self.line is None:
            return self.message
        return Message("error.at", line=self.line, column=self.column or 1, cause=self.message)

    def __str__(self) -> str:
        return str(self.located())


@dataclass(frozen=True)
class Board(ABC):
    """A position of any puzzle. `str(board)` is the judge's format."""

    puzzle: ClassVar[str]
    empty: ClassVar[str]
    """How the judge writes a cell that holds nothing."""
    notes: tuple[Message, ...] = field(default=(), compare=False, repr=False, kw_only=True)
    """What the reader guessed or repaired, and whether the judge would send this board."""

    @classmethod
    def from_cells(cls, cells: Cells) -> Self:
        """The board that this rectangle of cells shows, or a `BoardError` with the cause."""
        if board := cls.if_valid(cells):
            return board
        raise cls.fault_in(cells)

    @classmethod
    @abstractmethod
    def if_valid(cls, cells: Cells) -> Self | None:
        """As `from_cells`, but None in place of an error, which takes far longer to make."""

    @classmethod
    @abstractmethod
    def fault_in(cls, cells: Cells) -> BoardError:
        """Why this rectangle of cells is no board."""

    @classmethod
    @abstractmethod
    def judge_rows(cls, lines: Sequence[str]) -> Cells | None:
        """The rows of two or more lines, if the first gives their size as the judge does."""

    def with_notes(self, notes: tuple[Message, ...]) -> Self:
        return self if notes == self.notes else type(self)(**vars(self) | {"notes": notes})

    @abstractmethod
    def cells(self) -> list[list[str]]: ...

    @abstractmethod
    def pieces(self) -> list[Piece]: ...

    @abstractmethod
    def judge_objections(self) -> list[Message]:
        """Why the judge would not send this board; empty if it could."""

    @abstractmethod
    def __str__(self) -> str: ...


BoardT = TypeVar("BoardT", bound=Board)
Fate = Literal["rests", "merges", "falls"]
Outcome = Literal["won", "lost"]


class Slide(NamedTuple):
    """One piece's part in a move. A piece that stays put has `start == end`."""

    mark: str
    start: Cell
    end: Cell
    fate: Fate = "rests"


@dataclass(frozen=True)
class Step(Generic[BoardT]):
    move: str
    slides: tuple[Slide, ...]
    after: BoardT
    outcome: Outcome | None = None
    """Set when this move ends the game."""

    @property
    def changed(self) -> bool:
        return any(slide.start != slide.end for slide in self.slides)
