"""A square of tiles, and what makes one valid."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import Self

from pysolver.model.board import Board, BoardError, Cell, Cells, Piece
from pysolver.model.messages import Message

MAX_SIZE = 32
MAX_TILE = 2**30
JUDGE_MAX_SIZE = 20
JUDGE_MIN_TILE = 2
JUDGE_MAX_TILE = 1024

VALUES = {"0": 0} | {str(2**power): 2**power for power in range(MAX_TILE.bit_length())}
_JUDGE_VALUES = {0, *(each for each in VALUES.values() if JUDGE_MIN_TILE <= each <= JUDGE_MAX_TILE)}


@dataclass(frozen=True)
class TileBoard(Board):
    puzzle = "tiles"
    empty = "0"
    rows: tuple[tuple[int, ...], ...]
    """Tile values, with 0 for an empty cell."""

    @classmethod
    def if_valid(cls, cells: Cells) -> Self | None:
        rows = tuple(map(_values, map(tuple, cells)))
        return cls(rows) if all(rows) and len(rows) == len(rows[0]) <= MAX_SIZE else None

    @classmethod
    def fault_in(cls, cells: Cells) -> BoardError:
        height, width = len(cells), len(cells[0])
        if max(height, width) > MAX_SIZE:
            return BoardError(Message("tiles.too-large", size=max(height, width), most=MAX_SIZE))
        if height != width:
            return BoardError(Message("tiles.not-square", rows=height, columns=width))
        y, x = next(
            (y, x) for y, x in product(range(height), repeat=2) if cells[y][x] not in VALUES
        )
        return _not_a_tile(cells[y][x], (y, x))

    @classmethod
    def judge_rows(cls, lines: Sequence[str]) -> Cells | None:
        return list(map(str.split, lines[1:])) if lines[0].strip() == str(len(lines) - 1) else None

    @property
    def size(self) -> int:
        return len(self.rows)

    @property
    def largest(self) -> int:
        return max(map(max, self.rows))

    def cells(self) -> list[list[str]]:
        return [list(map(str, row)) for row in self.rows]

    def pieces(self) -> list[Piece]:
        return [
            Piece(str(value), (y, x))
            for y, row in enumerate(self.rows)
            for x, value in enumerate(row)
            if value
        ]

    def judge_objections(self) -> list[Message]:
        objections = []
        if len(self.rows) > JUDGE_MAX_SIZE:
            objections.append(Message("tiles.judge-size", most=JUDGE_MAX_SIZE))
        values = set().union(*self.rows)
        if not any(values):
            objections.append(Message("tiles.judge-empty"))
        if not values <= _JUDGE_VALUES:
            objections.append(
                Message("tiles.judge-tiles", least=JUDGE_MIN_TILE, most=JUDGE_MAX_TILE)
            )
        return objections

    def __str__(self) -> str:
        return f"{self.size}\n" + "".join(" ".join(row) + "\n" for row in self.cells())


@lru_cache(maxsize=256)  # Many small boards then share their rows.
def _values(row: tuple[str, ...]) -> tuple[int, ...]:
    """Empty, if any cell is no tile."""
    return tuple(map(VALUES.__getitem__, row)) if all(map(VALUES.__contains__, row)) else ()


def _not_a_tile(text: str, cell: Cell) -> BoardError:
    shown = text if len(text) <= 20 else text[:20] + "…"
    place = {"row": cell[0] + 1, "column": cell[1] + 1}
    if not (text.isascii() and text.removeprefix("-").isdigit()):
        cause = Message("tiles.not-a-number", text=shown, **place)
    elif int(text[:20]) > MAX_TILE:
        cause = Message("tiles.tile-too-large", text=shown, most=MAX_TILE, **place)
    else:
        cause = Message("tiles.not-a-power", text=shown, **place)
    return BoardError(cause, cell=cell)
