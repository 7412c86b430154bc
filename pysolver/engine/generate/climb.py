"""Makes a board whose best route is exactly K moves long, by local search.

Effort is counted in boards and states, never in seconds, so that a seed repeats on any machine.
"""

import math
from collections.abc import Generator
from random import Random
from typing import Any, NamedTuple

from pysolver.engine.solve import searching
from pysolver.model.board import Board
from pysolver.model.errors import UsageError
from pysolver.model.jobs import relay
from pysolver.model.messages import Message
from pysolver.model.problem import Problem
from pysolver.model.puzzle import AnyPuzzle
from pysolver.model.recipe import Recipe, Size
from pysolver.model.search import Route

EFFORT_PER_CELL = 200_000
MAX_EFFORT = 25_000_000


class Nearest(NamedTuple):
    board: Board | None
    moves: int
    tried: int


def generating(
    puzzle: AnyPuzzle,
    problem: Problem,
    moves: int,
    size: Size | None,
    rng: Random,
    effort: int = MAX_EFFORT,
) -> Generator[Nearest, None, Nearest]:
    """Ends with a board that needs exactly `moves` moves, or else with the nearest found."""
    recipe = puzzle.recipe()
    size = size or recipe.default_size
    _check_request(problem, moves, size, recipe)
    effort = min(effort, EFFORT_PER_CELL * size[0] * size[1])
    nearest = Nearest(None, 0, 0)
    starts = stale = tried = 0
    board, record, miss = None, math.inf, math.inf
    proposal = recipe.start(rng, size, starts)
    while effort > 0:
        result = yield from relay(searching(puzzle, proposal, problem.limit), nearest)
        route = result.route
        effort -= size[0] * size[1] // 2 + 50 + result.states * recipe.cost_of_a_state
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
        if route and (part_way := _part_way(puzzle, proposal, route, moves)):
            proposal = part_way
        elif stale > recipe.patience or miss == math.inf:
            starts, stale, board, record = starts + 1, 0, None, math.inf
            proposal = recipe.start(rng, size, starts)
        else:
            proposal = recipe.vary(rng, board)
    return nearest._replace(tried=tried)


def _part_way(puzzle: AnyPuzzle, board: Board, route: Route, moves: int) -> Board | None:
    """If the route is too long, the position from which just `moves` of it remain."""
    if not 0 < moves < len(route.moves):
        return None
    after: Board = puzzle.replay(board, route.moves[:-moves])[-1].after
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
