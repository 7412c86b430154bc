"""Makes a board whose best route is exactly K moves long, by local search.

Effort is counted in boards and states, never in seconds, so that a seed repeats on any machine.
"""

import math
from collections.abc import Callable, Generator
from random import Random
from typing import Any, Generic, NamedTuple

from pysolver.board import Board, BoardT
from pysolver.errors import UsageError
from pysolver.messages import Message
from pysolver.problems import Problem
from pysolver.puzzles import PUZZLES
from pysolver.searching import Route, relay
from pysolver.solving import searching

Size = tuple[int, int]

EFFORT_PER_CELL = 200_000
MAX_EFFORT = 25_000_000


class Recipe(NamedTuple, Generic[BoardT]):
    """A puzzle's part in generating, as `RECIPE` in its generator module."""

    default_size: Size
    fewest_moves: int
    objection: Callable[[Size], Message | None]
    """Why there can be no board of this size."""
    start: Callable[[Random, Size, int], BoardT]
    """A random board, given how many starts came before."""
    vary: Callable[[Random, BoardT], BoardT]
    patience: int
    """How many variations may bring nothing new before a fresh start."""
    cost_of_a_state: int


class Nearest(NamedTuple):
    board: Board | None
    moves: int
    tried: int


def generating(
    problem: Problem, moves: int, size: Size | None, rng: Random, effort: int = MAX_EFFORT
) -> Generator[Nearest, None, Nearest]:
    """Ends with a board that needs exactly `moves` moves, or else with the nearest found."""
    puzzle = PUZZLES[problem.puzzle]
    recipe: Recipe[Any] = puzzle.part("generator").RECIPE
    size = size or recipe.default_size
    _check_request(problem, moves, size, recipe)
    effort = min(effort, EFFORT_PER_CELL * size[0] * size[1])
    nearest = Nearest(None, 0, 0)
    starts = stale = tried = 0
    board, record, miss = None, math.inf, math.inf
    proposal = recipe.start(rng, size, starts)
    while effort > 0:
        finding = yield from relay(searching(proposal, problem.limit), nearest)
        route = finding.route
        effort -= size[0] * size[1] // 2 + 50 + finding.states * recipe.cost_of_a_state
        tried, stale = tried + 1, stale + 1
        distance = abs(len(route.moves) - moves) if route else math.inf
        if route and (nearest.board is None or distance < abs(nearest.moves - moves)):
            nearest = Nearest(proposal, len(route.moves), tried)
        if distance == 0:
            break
        # Now and then a step back leads out of a dead end.
        if board is None or distance <= miss or rng.random() < math.exp(1.6 * (miss - distance)):
            board, miss = proposal, distance
        if distance < record:
            record, stale = distance, 0
        nearest = nearest._replace(tried=tried)
        yield nearest
        if route and (part_way := _part_way(proposal, route, moves)):
            proposal = part_way
        elif stale > recipe.patience or miss == math.inf:
            starts, stale, board, record = starts + 1, 0, None, math.inf
            proposal = recipe.start(rng, size, starts)
        else:
            proposal = recipe.vary(rng, board)
    return nearest._replace(tried=tried)


def _part_way(board: Board, route: Route, moves: int) -> Board | None:
    """If the route is too long, the position from which just `moves` of it remain."""
    if not 0 < moves < len(route.moves):
        return None
    after: Board = PUZZLES[board.puzzle].replay(board, route.moves[:-moves])[-1].after
    return after if after.judge_objections() == board.judge_objections() else None


def _check_request(problem: Problem, moves: int, size: Size, recipe: Recipe[Any]) -> None:
    if moves < recipe.fewest_moves:
        raise UsageError(Message("generate.too-few", moves=moves, least=recipe.fewest_moves))
    if problem.limit is not None and moves > problem.limit:
        raise UsageError(Message("generate.past-limit", moves=moves, limit=problem.limit))
    if objection := recipe.objection(size):
        raise UsageError(objection)


def shortfall(nearest: Nearest, moves: int) -> Message:
    if nearest.board is None:
        return Message("generate.none", moves=moves)
    return Message("generate.nearest", moves=moves, nearest=nearest.moves, tried=nearest.tried)
