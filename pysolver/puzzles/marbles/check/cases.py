"""Mazes to try a program on, and ways to simplify one."""

from collections.abc import Iterator
from itertools import product
from random import Random

from pysolver.engine.generate.climb import generating
from pysolver.model import grids
from pysolver.model.board import BoardError, Cells
from pysolver.model.cases import Cases
from pysolver.model.jobs import run_to_end
from pysolver.model.problem import Problem
from pysolver.puzzles.marbles import PUZZLE
from pysolver.puzzles.marbles.board import FLOOR, JUDGE_MAX_SIZE, MIN_SIZE, WALL, MarbleBoard
from pysolver.puzzles.marbles.check import witnesses
from pysolver.puzzles.marbles.play.generator import random_board

GENERATED_SHARE = 0.65
DEEP_SHARE, DEEP_FROM_CELLS = 0.7, 20
"""A smaller maze seldom takes ten tilts."""
EFFORT_PER_CELL = 300


def mirrors(board: MarbleBoard) -> list[MarbleBoard]:
    return list(dict.fromkeys(map(MarbleBoard.from_cells, grids.mirrors(board.cells()))))


def test_set(problem: Problem) -> list[MarbleBoard]:
    classic = sorted((each for some in witnesses.WITNESSES.values() for each in some), key=weight)
    corridors = "########## #B.O....R# ##########", "########## #R....O.B# ##########"
    boards = [
        witnesses.maze("##### #ORB# #####"),
        *witnesses.FEW_ROUTES,
        *classic,
        witnesses.NO_WAY_OUT,
        witnesses.NEEDS_9,
        *(mirror for board in classic for mirror in mirrors(board)[1:3]),
        *(mirror for rows in corridors for mirror in mirrors(witnesses.maze(rows))[:2]),
        *witnesses.DEEP,
        *witnesses.LARGEST,
    ]
    return list(dict.fromkeys(boards))


def random(rng: Random, problem: Problem, scale: float) -> MarbleBoard:
    longer = 5 + round(scale**0.7 * (JUDGE_MAX_SIZE - 5))
    sides = [longer, rng.choice((longer, longer - 1, rng.randint(MIN_SIZE, longer)))]
    rng.shuffle(sides)
    size = sides[0], sides[1]
    # Most uniform mazes are impossible or take one tilt, and test little. A corridor always does.
    if rng.random() < GENERATED_SHARE and min(size) > MIN_SIZE:
        around_limit = rng.randint(9, 12) if problem.limit else rng.randint(9, 40)
        cells = (size[0] - 2) * (size[1] - 2)
        is_deep = cells >= DEEP_FROM_CELLS and rng.random() < DEEP_SHARE
        tilts = around_limit if is_deep else rng.randint(2, 8)
        effort = EFFORT_PER_CELL * cells
        job = generating(PUZZLE, problem._replace(limit=None), tilts, size, rng, effort)
        if isinstance(board := run_to_end(job).board, MarbleBoard):
            return board
    return random_board(rng, size, rng.choice((0, 0.1, 0.25, 0.4)))


def simpler(board: MarbleBoard) -> Iterator[MarbleBoard]:
    for cells in _cuts(board):
        try:
            yield MarbleBoard.from_cells(cells)
        except BoardError:
            continue  # The cut took a marble or the hole.


def _cuts(board: MarbleBoard) -> Iterator[Cells]:
    cells, none = board.cells(), range(0)
    for count in (3, 1):
        for y in range(1, board.height - count):
            yield grids.without(cells, range(y, y + count), none)
        for x in range(1, board.width - count):
            yield grids.without(cells, none, range(x, x + count))
    for y, x in product(range(1, board.height - 1), range(1, board.width - 1)):
        if cells[y][x] == WALL:
            yield grids.with_cell(cells, y, x, FLOOR)


def weight(board: MarbleBoard) -> tuple[int, int]:
    return board.height * board.width, "".join(board.maze).count(WALL)


CASES = Cases(
    test_set,
    random,
    simpler,
    mirrors,
    weight,
    easy_to_follow=36,
    samples=witnesses.SAMPLES,
    rules_to_the_left=witnesses.RULES_TO_THE_LEFT,
    judges_seconds=2,
    common_cells=(FLOOR, WALL),
)
