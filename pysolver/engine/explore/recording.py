"""Runs a method's model, and notes every move that it tries."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from pysolver.model.board import MOVES, Board, Step
from pysolver.model.lesson import Method
from pysolver.model.problem import Problem
from pysolver.model.search import Route

# A model cannot be stopped, so its work is kept short. Slides are what a large board multiplies.
MAX_EDGES = 2000
MAX_SLIDES = 24_000
MAX_UNCHECKED_EDGES = 340
"""Four full depths, which show the growth, and can still be drawn."""

Result = Literal["new", "again", "seen", "lookalike", "sooner", "won", "lost"]
"""What became of a move. Two of these pass over a position that a right search would follow:
a lookalike differs from the visited state, and `sooner` reaches that state in fewer moves.
`again` makes a new state of the same position as its target, for want of a visited check.
"""


class SearchEdge(NamedTuple):
    """States are numbered as they are found, and the board itself is 0."""

    source: int
    step: Step[Any]
    result: Result
    target: int | None
    """None if the move ends the game."""


class _TooLong(Exception):
    pass


class Recording:
    def __init__(self, method: Method[Any], board: Board, problem: Problem) -> None:
        self.positions = [board]
        self.depths = [0]
        self.edges: list[SearchEdge] = []
        self.route: Route | None = None
        self.is_whole = True
        self._method = method
        self._numbers: dict[Hashable, int] = {method.visited_key(board): 0}
        self._slides = 0
        try:
            self.route = replace(method.model, apply=self._apply).attempt(board, problem).route
        except _TooLong:
            self.is_whole = False

    def _apply(self, position: Board, move: str) -> Step[Any]:
        source = len(self.edges) // len(MOVES)
        if self._method.checks_visited:
            source = self._numbers[self._method.visited_key(position)]
        most = MAX_EDGES if self._method.checks_visited else MAX_UNCHECKED_EDGES
        is_full = len(self.edges) >= most or self._slides >= MAX_SLIDES
        if is_full and source != self.edges[-1].source:
            raise _TooLong
        step = self._method.model.apply(position, move)
        self._slides += len(step.slides)
        self.edges.append(SearchEdge(source, step, *self._classify(step, self.depths[source] + 1)))
        return step

    def _classify(self, step: Step[Any], depth: int) -> tuple[Result, int | None]:
        if step.outcome:
            return step.outcome, None
        target = self._numbers.setdefault(self._method.visited_key(step.after), len(self.positions))
        is_new = target == len(self.positions)
        if is_new or not self._method.checks_visited:
            self.positions.append(step.after)
            self.depths.append(depth)
            return "new" if is_new else "again", target
        if self.positions[target] != step.after:
            return "lookalike", target
        return "sooner" if depth < self.depths[target] else "seen", target
