"""Random boards of tiles that the judge could send, and small changes to them."""

from random import Random

from pysolver.model.messages import Message
from pysolver.model.recipe import BoardSpec, Recipe, Size
from pysolver.puzzles.tiles.board import JUDGE_MAX_TILE, JUDGE_MIN_TILE, MAX_SIZE, TileBoard


def random_board(rng: Random, size: int, count: int, exponents: range) -> TileBoard:
    flat = [0] * size**2
    for index in rng.sample(range(size**2), max(count, 1)):
        flat[index] = 2 ** rng.choice(exponents)
    return TileBoard(tuple(tuple(flat[y * size : (y + 1) * size]) for y in range(size)))


def start(rng: Random, size: Size, starts: int) -> TileBoard:
    """Well-filled boards come first. Few moves on a large board take fewer tiles."""
    count = (size[0] ** 2) ** (rng.uniform(0.85, 1) * 0.9 ** (starts % 12))
    return random_board(rng, size[0], round(count), range(1, rng.randint(4, 8)))


def vary(rng: Random, board: TileBoard) -> TileBoard:
    """Give one cell a value near those on the board, or empty it."""
    rows = [list(row) for row in board.rows]
    value = board.largest * 2 >> rng.randrange(board.largest.bit_length() + 1)
    is_tile = JUDGE_MIN_TILE <= value <= JUDGE_MAX_TILE
    rows[rng.randrange(board.size)][rng.randrange(board.size)] = value if is_tile else 0
    varied = TileBoard(tuple(map(tuple, rows)))
    return varied if varied.largest else board


def objection(size: Size) -> Message | None:
    if size[0] != size[1]:
        return Message("tiles.not-square", rows=size[0], columns=size[1])
    if not 1 <= size[0] <= MAX_SIZE:
        return Message("read.size-limit", rows=size[0], columns=size[1], least=1, most=MAX_SIZE)
    return None


RECIPE = Recipe(
    default_size=(4, 4),
    fewest_moves=0,
    objection=objection,
    start=start,
    vary=vary,
    patience=12,
    cost_of_a_state=12,
    week=tuple(
        BoardSpec(12100 if moves <= 5 else 12094, (side, side), moves)
        for side, moves in ((3, 3), (3, 4), (4, 4), (3, 5), (4, 5), (3, 6), (4, 7))
    ),
)
