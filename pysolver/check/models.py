"""The shape of a classic mistake, and where it parts from the right rules."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import permutations
from typing import Any, Generic, NamedTuple

from pysolver.board import MOVES, Board, BoardT, Step
from pysolver.problems import Problem
from pysolver.puzzles import PUZZLES
from pysolver.searching import Finding, Route, run_to_end
from pysolver.solving import conclude, solving

ORDERS = ["".join(order) for order in permutations(MOVES)]
"""What a flawed search finds can depend on the order in which it tries the moves."""


class TooLarge(Exception):
    """A model's plain search would take too long on this board."""


class Attempt(NamedTuple):
    route: Route | None
    depths: Mapping[Any, int]
    """After how many moves the search first took up each position."""


@dataclass(frozen=True)
class Model(Generic[BoardT]):
    """One way to make a mistake: a flawed search, a flawed rule, or a wrong limit."""

    search: Callable[["Model[BoardT]", BoardT, int | None], Attempt]
    apply: Callable[[BoardT, str], Step[BoardT]]
    order: str = MOVES
    limit: Callable[[int | None], int | None] = lambda limit: limit

    def attempt(self, board: BoardT, problem: Problem) -> Attempt:
        return self.search(self, board, self.limit(problem.limit))

    def answer(self, board: BoardT, problem: Problem) -> int:
        finding = Finding(self.attempt(board, problem).route, 0)
        return conclude(problem._replace(limit=self.limit(problem.limit)), finding).answer

    def in_every_order(self) -> list["Model[BoardT]"]:
        return [replace(self, order=order) for order in ORDERS]


class Mistake(NamedTuple):
    name: str
    """The catalogue has `mistake.<name>` and `mistake.<name>.why`."""
    problem: int
    """The problem that the gallery shows it on."""
    models: Sequence[Model[Any]]
    witnesses: Sequence[Board]
    """Small boards on which it gives a wrong answer. The first one shows the first model."""


class Parting(NamedTuple):
    """The right moves beside the mistaken ones. They agree on the first `shared` steps."""

    right: list[Step[Any]]
    mistaken: list[Step[Any]]
    shared: int
    expected: int
    got: int


def mistakes_of(puzzle: str) -> Sequence[Mistake]:
    mistakes: Sequence[Mistake] = PUZZLES[puzzle].part("mistakes").MISTAKES
    return mistakes


def part_ways(model: Model[Any], board: Board, problem: Problem) -> Parting:
    puzzle = PUZZLES[board.puzzle]
    solution, attempt = run_to_end(solving(board, problem)), model.attempt(board, problem)
    own_moves = attempt.route.moves if attempt.route else ""
    own_steps = replace(puzzle, apply=model.apply).replay(board, own_moves)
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
    return Parting(right, mistaken, _shared(right, mistaken), solution.answer, got)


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
