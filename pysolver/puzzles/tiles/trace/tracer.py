"""A position is a grid or a flat list of numbers, which a program may turn or mirror."""

from dataclasses import replace
from typing import Any

from pysolver.model.board import Step
from pysolver.model.grids import mirrors
from pysolver.model.messages import Message
from pysolver.model.snapshots import Value
from pysolver.model.tracer import Tracer
from pysolver.puzzles.tiles.board import TileBoard
from pysolver.puzzles.tiles.rules import lanes

# Every move merges something, and goes on doing so: across gaps, in threes and beside a double.
PROBE = ((2, 2, 4, 8), (0, 16, 0, 16), (2, 4, 4, 4), (32, 4, 8, 0))


def read_grid(start: TileBoard, value: Value, origin: int) -> TileBoard | None:
    """The board may lie in the corner of a larger array, or inside a border."""
    grid: Any = value
    size = start.size
    if not isinstance(grid, list) or not grid:
        return None
    if isinstance(grid[0], int) and len(grid) >= size * size and not origin:
        grid = [grid[first : first + size] for first in range(0, size * size, size)]
    inside = slice(origin, origin + size)
    rows = tuple(tuple(row[inside]) for row in grid[inside] if isinstance(row, list))
    # Flags and coordinates fill grids too, but not with even numbers only.
    cells = [cell for row in rows for cell in row if type(cell) is int and not cell % 2]
    is_board = len(cells) == size * size and min(cells) >= 0 and any(cells)
    return TileBoard(rows) if is_board or rows == start.rows else None


def turns(board: TileBoard) -> list[TileBoard]:
    return [TileBoard(tuple(map(tuple, rows))) for rows in mirrors(board.rows)]


def resemblance(step: Step[TileBoard], got: TileBoard) -> float:
    """By lane: whether it is right, has kept its sum, and has its tiles against the wall."""
    points = 0
    for lane in lanes(got.size, step.move):
        now, end = ([board.rows[y][x] for y, x in lane] for board in (got, step.after))
        points += (now == end) + (sum(now) == sum(end)) + (now == sorted(now, key=lambda n: not n))
    return points / (3 * got.size)


def contrast(step: Step[TileBoard], got: TileBoard) -> Message:
    is_row = step.move in "LR"
    expected, yours = (
        [
            " ".join(map(str, lane))
            for lane in (board.rows if is_row else zip(*board.rows, strict=True))
        ]
        for board in (step.after, got)
    )
    index = next(at for at in range(got.size) if expected[at] != yours[at])
    key = "tiles.row-should-be" if is_row else "tiles.column-should-be"
    return Message(key, index=index, expected=expected[index], got=yours[index])


TRACER = Tracer(
    probes=[TileBoard(PROBE)],
    read_grid=read_grid,
    cell=r"[0-9]{1,18}",
    resemblance=resemblance,
    mistaken=lambda step, got: replace(step, after=got),
    contrast=contrast,
    turns=turns,
    score=lambda board: board.largest,
    partial_keys={"tiles.seen-largest": lambda board: board.largest},
)
