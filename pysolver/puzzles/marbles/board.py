"""A walled maze with a hole and two marbles, and what makes one valid."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from pysolver.model.board import Board, BoardError, Cell, Cells, Piece
from pysolver.model.messages import Message

WALL, FLOOR, HOLE, RED, BLUE = "#", ".", "O", "R", "B"
MIN_SIZE = 3
MAX_SIZE = 64
SIDES = range(MIN_SIZE, MAX_SIZE + 1)
JUDGE_MAX_SIZE = 10

_NAMES = {RED: "red", BLUE: "blue", HOLE: "hole"}
_MARKS = sorted(_NAMES)


@dataclass(frozen=True)
class MarbleBoard(Board):
    puzzle = "marbles"
    empty = FLOOR
    maze: tuple[str, ...]
    """The rows without the marbles: walls, floor and the hole."""
    red: Cell | None
    blue: Cell | None
    """None once the marble has fallen, which only a step can bring about."""

    @classmethod
    def if_valid(cls, cells: Cells) -> Self | None:
        height, width = len(cells), len(cells[0])
        rows = list(map("".join, cells))
        text = "".join(rows)
        if height not in SIDES or width not in SIDES or len(text) != height * width:
            return None
        border = rows[0] + rows[-1] + text[::width] + text[width - 1 :: width]
        if border.strip(WALL) or sorted(text.replace(WALL, "").replace(FLOOR, "")) != _MARKS:
            return None
        maze = tuple("\n".join(rows).replace(RED, FLOOR).replace(BLUE, FLOOR).split())
        return cls(maze, divmod(text.index(RED), width), divmod(text.index(BLUE), width))

    @classmethod
    def fault_in(cls, cells: Cells) -> BoardError:
        height, width = len(cells), len(cells[0])
        if height in SIDES and width in SIDES:
            return _first_fault(cells)
        return BoardError(
            Message("marbles.size", rows=height, columns=width, least=MIN_SIZE, most=MAX_SIZE)
        )

    @classmethod
    def judge_rows(cls, lines: Sequence[str]) -> Cells | None:
        rows = list(map(str.strip, lines[1:]))
        return rows if lines[0].split() == [str(len(rows)), str(len(rows[0]))] else None

    @property
    def height(self) -> int:
        return len(self.maze)

    @property
    def width(self) -> int:
        return len(self.maze[0])

    def cells(self) -> list[list[str]]:
        cells = [list(row) for row in self.maze]
        for mark, (y, x) in self.pieces():
            cells[y][x] = mark
        return cells

    def pieces(self) -> list[Piece]:
        return [Piece(mark, cell) for mark, cell in ((RED, self.red), (BLUE, self.blue)) if cell]

    def judge_objections(self) -> list[Message]:
        if len(self.maze) > JUDGE_MAX_SIZE or len(self.maze[0]) > JUDGE_MAX_SIZE:
            return [Message("marbles.judge-size", most=JUDGE_MAX_SIZE)]
        return []

    def __str__(self) -> str:
        rows = "".join("".join(row) + "\n" for row in self.cells())
        return f"{self.height} {self.width}\n{rows}"


def _first_fault(cells: Cells) -> BoardError:
    last_row, last_column = len(cells) - 1, len(cells[0]) - 1
    found = set()
    for y, row in enumerate(cells):
        for x, mark in enumerate(row):
            if mark == WALL:
                continue
            if mark != FLOOR and mark not in _NAMES:
                return _fault("marbles.stray", (y, x), text=mark[:20])
            if y in (0, last_row) or x in (0, last_column):
                return _fault("marbles.open-border", (y, x))
            if mark != FLOOR and mark in found:
                return _fault(f"marbles.second-{_NAMES[mark]}", (y, x))
            found.add(mark)
    missing = next(name for mark, name in _NAMES.items() if mark not in found)
    return BoardError(Message(f"marbles.no-{missing}"))


def _fault(key: str, cell: Cell, **values: str) -> BoardError:
    return BoardError(Message(key, row=cell[0] + 1, column=cell[1] + 1, **values), cell=cell)
