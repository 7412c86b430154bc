"""The puzzle's rules, remembered, since a trace asks about the same positions many times."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from pysolver.model.board import MOVES, Board, Step
from pysolver.model.puzzle import AnyPuzzle

BEST_MISS = 0.6
"""The resemblance of the nearest wrong result. It leaves a clear gap below a right one's 1."""


class Rules:
    def __init__(self, puzzle: AnyPuzzle) -> None:
        self.puzzle = puzzle
        self.tracer = puzzle.tracer()
        self.step = cache(self._step)
        self._children = cache(lambda board: {move: self.step(board, move).after for move in MOVES})
        self.forms = cache(lambda board: frozenset(self.tracer.turns(board)))
        self.is_valid = cache(lambda board: puzzle.board_type.if_valid(board.cells()) == board)
        self.moves_to = cache(self._moves_to)
        self.resemblance = cache(self._resemblance)

    def _step(self, board: Board, move: str) -> Step[Any]:
        return self.puzzle.apply(board, move)

    def same(self, one: Board, other: Board) -> bool:
        """Also if one is the other, turned or mirrored."""
        return one == other or other in self.forms(one)

    def gives(self, board: Board, move: str, got: Board) -> bool:
        return self.same(got, self.step(board, move).after)

    def _moves_to(self, board: Board, got: Board) -> Sequence[str]:
        """The moves that give it. It is a legal child if there is one."""
        children = self._children(board).items()
        if exact := [move for move, child in children if child == got]:
            return exact
        forms = self.forms(got)
        return [move for move, child in children if child in forms]

    def _resemblance(self, board: Board, move: str, got: Board) -> float:
        if not self.is_valid(board):
            return 0
        if self.gives(board, move, got):
            return 1
        return BEST_MISS * self.tracer.resemblance(self.step(board, move), got)

    def reachable(self, start: Board, most: int) -> dict[Board, str]:
        """The nearest positions, each with a shortest route."""
        routes, waiting = {start: ""}, [start]
        for board in waiting:
            for move in MOVES if len(routes) < most else ():
                step = self.step(board, move)
                if step.after not in routes:
                    routes[step.after] = routes[board] + move
                    waiting += [] if step.outcome else [step.after]
        return routes
