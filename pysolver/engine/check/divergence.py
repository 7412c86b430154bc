"""Where a classic mistake leaves the right rules."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from pysolver.engine.solve import solving
from pysolver.model.board import Board, Step
from pysolver.model.jobs import run_to_end
from pysolver.model.mistakes import Attempt, Model
from pysolver.model.problem import Problem
from pysolver.model.puzzle import AnyPuzzle


class Divergence(NamedTuple):
    """The right moves beside the mistaken ones. They agree on the first `shared` steps."""

    right: list[Step[Any]]
    mistaken: list[Step[Any]]
    shared: int
    expected: int
    got: int


def diverge(puzzle: AnyPuzzle, model: Model[Any], board: Board, problem: Problem) -> Divergence:
    solution = run_to_end(solving(puzzle, board, problem))
    attempt = model.attempt(board, problem)
    own_moves = attempt.route.moves if attempt.route else ""
    own_steps = [*attempt.steps] or replace(puzzle, apply=model.apply).replay(board, own_moves)
    right = puzzle.replay(board, own_moves[: problem.limit])
    mistaken = own_steps
    if _shared(right, own_steps) == len(own_steps):
        # Its own route is legal, so what it got wrong is on the right route, which it missed.
        right = puzzle.replay(board, solution.moves)
        mistaken = replace(puzzle, apply=model.apply).replay(board, solution.moves)
        if _shared(right, mistaken) == len(right):
            mistaken = list(_followed(right, attempt))
            if _shared(mistaken, own_steps) == len(mistaken):
                mistaken = own_steps
    got = model.answer(board, problem)
    return Divergence(right, mistaken, _shared(right, mistaken), solution.answer, got)


def _followed(steps: list[Step[Any]], attempt: Attempt) -> Iterable[Step[Any]]:
    for depth, step in enumerate(steps, 1):
        if attempt.depths.get(step.after) != depth:
            break
        yield step


def _shared(some: list[Step[Any]], others: list[Step[Any]]) -> int:
    for index, (one, other) in enumerate(zip(some, others, strict=False)):
        if (one.move, one.after, one.outcome) != (other.move, other.after, other.outcome):
            return index
    return min(len(some), len(others))
