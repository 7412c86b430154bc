"""The shape of a classic mistake."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import permutations
from typing import Any, Generic, NamedTuple

from pysolver.model.board import MOVES, Board, BoardT, Step
from pysolver.model.problem import Problem
from pysolver.model.search import Route

ORDERS = ["".join(order) for order in permutations(MOVES)]
"""What a flawed search finds can depend on the order in which it tries the moves."""


class TooLarge(Exception):
    """A model's plain search would take too long on this board."""


class Attempt(NamedTuple):
    route: Route | None
    depths: Mapping[Any, int]
    """After how many moves the search first took up each position."""
    steps: Sequence[Step[Any]] = ()
    """Those of the route, if playing its moves in turn would not give them."""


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
        as_understood = problem._replace(limit=self.limit(problem.limit))
        return as_understood.answer(self.attempt(board, problem).route)

    def in_every_order(self) -> list["Model[BoardT]"]:
        return [replace(self, order=order) for order in ORDERS]


class Mistake(NamedTuple):
    name: str
    """The puzzle's words have `<puzzle>.mistake.<name>`, and that with `.why`."""
    problem: int
    """The problem that the gallery shows it on."""
    models: Sequence[Model[Any]]
    witnesses: Sequence[Board]
    """Small boards on which it gives a wrong answer. The first one shows the first model."""
