"""Rows that are no board, and their fault: its cause and its place."""

from dataclasses import dataclass
from itertools import chain

from pysolver.model.board import BoardError
from pysolver.model.messages import Message
from pysolver.model.notation import Size
from pysolver.model.puzzle import AnyPuzzle


@dataclass(slots=True)
class Damage:
    """A text may hold a million, so this is small, and its fault is sought only when asked for."""

    rows: str
    """With a tab between cells, and a line break between rows."""
    lines: str
    """Its part of the block, from the size line on."""
    places: tuple[int, ...]
    """For each row, which line of the block it is on."""
    size: Size | None
    fault: Message | None

    def cells(self) -> list[list[str]]:
        return [row.split("\t") if row else [] for row in self.rows.split("\n")]

    def shape_fault(self, sides: range) -> BoardError | None:
        """What keeps the rows from being a rectangle of the stated size."""
        if self.fault:
            return BoardError(self.fault)
        widths = list(map(len, self.cells()))
        height, width = self.size or (len(widths), max(dict.fromkeys(widths), key=widths.count))
        if height not in sides or width not in sides:
            key = "read.size-line-limit" if self.size else "read.size-limit"
            message = Message(key, rows=height, columns=width, least=sides[0], most=sides[-1])
            return BoardError(message)
        for y, count in enumerate(widths):
            if count != width:
                key = "read.row-against-size" if self.size else "read.row-against-rows"
                message = Message(key, row=y + 1, count=count, width=width)
                return BoardError(message, cell=(y, min(width, count)))
        message = Message("read.row-count", height=height, count=len(widths))
        return BoardError(message) if len(widths) != height else None

    def explain(self, puzzle: AnyPuzzle, first: int) -> tuple[BoardError, int, int]:
        """The error, its line of the block and its column. `first` is where `lines` start."""
        shape, rows = self.shape_fault(puzzle.sides), self.cells()
        error = shape or puzzle.board_type.fault_in(rows)
        at = self.places[error.cell[0]] if error.cell else first
        text = self.lines.split("\n")[at - first]
        if not error.cell:
            return error, at, len(text) - len(text.lstrip())
        (y, x), error.cell = error.cell, None if shape else error.cell
        cells = [*chain(*rows[self.places.index(at) : y], rows[y][: x + 1])]
        return error, at, _column(text, cells) if x < len(rows[y]) else len(text.rstrip())


def _column(written: str, cells: list[str]) -> int:
    """Where the last of these cells stands in their line."""
    text = upper if len(upper := written.upper()) == len(written) else written
    start = end = 0
    for cell in cells:
        # A repaired cell is not in the text as it stands, and is passed over.
        start = text.find(cell.upper(), end)
        if start >= 0 and not (end and any(map(str.isalnum, text[end:start]))):
            end = start + len(cell)
    return start if start >= 0 else end
