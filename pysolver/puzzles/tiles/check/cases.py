"""Boards of tiles to try a program on, and ways to simplify one."""

from collections.abc import Iterator
from itertools import product
from random import Random

from pysolver.engine.generate.climb import generating
from pysolver.model import grids
from pysolver.model.cases import Cases
from pysolver.model.jobs import run_to_end
from pysolver.model.problem import Problem
from pysolver.puzzles.tiles import PUZZLE
from pysolver.puzzles.tiles.board import JUDGE_MAX_SIZE, JUDGE_MAX_TILE, TileBoard
from pysolver.puzzles.tiles.check.witnesses import (
    FEW_ROUTES,
    RULES_TO_THE_LEFT,
    SAMPLES,
    WITNESSES,
    squares,
)
from pysolver.puzzles.tiles.play.generator import random_board

GENERATOR_EFFORT = 40_000
LONGEST_PLAIN_SEARCH = 5
"""With more moves, larger boards give larger answers, and a search has to prune."""
TOP_EXPONENT = JUDGE_MAX_TILE.bit_length() - 1


def _board(rows: grids.Grid[int]) -> TileBoard:
    return TileBoard(tuple(map(tuple, rows)))


def mirrors(board: TileBoard) -> list[TileBoard]:
    return list(dict.fromkeys(map(_board, grids.mirrors(board.rows))))


def _needing(rng: Random, problem: Problem, moves: int, size: int, effort: int) -> list[TileBoard]:
    """A board whose best tile takes just this many moves, or the nearest found, if any."""
    job = generating(PUZZLE, problem._replace(limit=moves), moves, (size, size), rng, effort)
    board = run_to_end(job).board
    return [board] if isinstance(board, TileBoard) else []


def test_set(problem: Problem) -> list[TileBoard]:
    side = range(JUDGE_MAX_SIZE)
    classic = (each for some in WITNESSES.values() for each in some)
    # Every move changes this board, and only its last row and column make the answer.
    full = [[2 << (x * y + x // 3) % 4 for x in side] for y in side]
    full[-1][-2:] = full[-2][-2:] = [JUDGE_MAX_TILE] * 2
    boards = [
        *squares("2", "2 2 / 0 0", "2 4 / 4 2"),
        # The smallest come first, for the sake of a slow program.
        *sorted([*FEW_ROUTES[problem.limit or 0], *classic], key=lambda board: board.size),
        *squares("1024", "0 0 / 0 8", "1024 1024 / 1024 1024"),
        # The largest answers, and the largest board with a long search.
        *(_board([[JUDGE_MAX_TILE] * size] * size) for size in (4, 6, 8)),
        _board(full),
    ]
    if (problem.limit or 0) > LONGEST_PLAIN_SEARCH:
        boards.append(_board([[JUDGE_MAX_TILE] * JUDGE_MAX_SIZE] * JUDGE_MAX_SIZE))
        boards.append(_board([[2 << (x * y + x // 3) % TOP_EXPONENT for x in side] for y in side]))
    return list(dict.fromkeys(boards))


def random(rng: Random, problem: Problem, scale: float) -> TileBoard:
    size = 3 + round(scale**2 * (JUDGE_MAX_SIZE - 3))
    if 0.1 < scale < 0.8:
        size += rng.choice((-1, 0, 0, 1))
    if size <= 4 and rng.random() < 0.5:
        # When every move counts, any slip shows. One move more shows a limit that is too high.
        moves = (problem.limit or 0) + rng.choice((0, 0, 1))
        for board in _needing(rng, problem, moves, size, GENERATOR_EFFORT):
            return board
    low = rng.choice((1, 1, rng.randint(1, TOP_EXPONENT)))
    high = min(low + rng.choice((1, 2, 3, 5, 9)), TOP_EXPONENT)
    count = round(size**2 * rng.choice((0.3, 0.6, 0.85, 1)))
    return random_board(rng, size, count, range(low, high + 1))


def simpler(board: TileBoard) -> Iterator[TileBoard]:
    rows, size = board.rows, board.size
    for count in sorted({size // 2, size // 4, 1} - {0, size}, reverse=True):
        # On a large board, only cuts at the edges: there would be hundreds of others.
        starts = range(size - count + 1) if size <= 5 else (0, size - count)
        for y, x in product(starts, repeat=2):
            yield _board(grids.without(rows, range(y, y + count), range(x, x + count)))
    if all(value != 2 for row in rows for value in row):
        yield _board([[value // 2 for value in row] for row in rows])
    for y in range(size if size > 5 else 0):
        yield _board([[0] * size if at == y else row for at, row in enumerate(rows)])
    for _, (y, x) in board.pieces():
        yield _board(grids.with_cell(rows, y, x, 0))


def weight(board: TileBoard) -> tuple[int, int, int]:
    return board.size**2, len(board.pieces()), board.largest


CASES = Cases(
    test_set,
    random,
    simpler,
    mirrors,
    weight,
    easy_to_follow=25,
    samples=SAMPLES,
    rules_to_the_left=RULES_TO_THE_LEFT,
    judges_seconds=1,
    common_cells=("0", *(str(2**exponent) for exponent in range(31))),
)
