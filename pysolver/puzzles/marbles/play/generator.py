"""Random mazes, and small changes to them."""

from random import Random

from pysolver.model.board import Cell
from pysolver.model.messages import Message
from pysolver.model.recipe import BoardSpec, Recipe, Size
from pysolver.puzzles.marbles.board import FLOOR, HOLE, MAX_SIZE, MIN_SIZE, WALL, MarbleBoard


def random_board(rng: Random, size: Size, wall_share: float) -> MarbleBoard:
    height, width = size
    inside = [(y, x) for y in range(1, height - 1) for x in range(1, width - 1)]
    cells = [[WALL] * width for _ in range(height)]
    for y, x in inside:
        if rng.random() >= wall_share:
            cells[y][x] = FLOOR
    for mark, (y, x) in zip("RBO", rng.sample(inside, 3), strict=True):
        cells[y][x] = mark
    return MarbleBoard.from_cells(cells)


def vary(rng: Random, board: MarbleBoard) -> MarbleBoard:
    """Turn a cell or two from wall to floor or back, or move a marble or the hole."""
    maze, red, blue = list(board.maze), board.red, board.blue
    for _ in range(rng.choice((1, 1, 2))):
        cell = y, x = rng.randrange(1, board.height - 1), rng.randrange(1, board.width - 1)
        change = rng.randrange(12)
        if cell in (red, blue) or maze[y][x] == HOLE:
            continue
        if change == 0:
            maze = [row.replace(HOLE, FLOOR) for row in maze]
            _put(maze, cell, HOLE)
        elif change <= 2:
            red, blue = (cell, blue) if change == 1 else (red, cell)
            _put(maze, cell, FLOOR)
        else:
            _put(maze, cell, WALL if maze[y][x] == FLOOR else FLOOR)
    return MarbleBoard(tuple(maze), red, blue)


def _put(maze: list[str], cell: Cell, mark: str) -> None:
    y, x = cell
    maze[y] = maze[y][:x] + mark + maze[y][x + 1 :]


def objection(size: Size) -> Message | None:
    height, width = size
    if min(size) < MIN_SIZE or max(size) > MAX_SIZE:
        return Message("marbles.size", rows=height, columns=width, least=MIN_SIZE, most=MAX_SIZE)
    if (height - 2) * (width - 2) < 3:
        return Message("marbles.no-room", rows=height, columns=width)
    return None


RECIPE = Recipe(
    default_size=(10, 10),
    fewest_moves=1,
    objection=objection,
    start=lambda rng, size, _: random_board(rng, size, rng.uniform(0.15, 0.3)),
    vary=vary,
    patience=6000,
    cost_of_a_state=1,
    week=tuple(
        BoardSpec(15653, (side, side), moves)
        for side, moves in ((6, 4), (7, 5), (7, 6), (8, 7), (8, 8), (9, 9), (9, 10))
    ),
)
