"""What a puzzle's folder gives to the rest of the package."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Generic

from pysolver.board import BoardT, Step
from pysolver.messages import Message
from pysolver.searching import Route, Search


@dataclass(frozen=True)
class Puzzle(Generic[BoardT]):
    board_type: type[BoardT]
    default_problem: int
    max_limit: int | None
    apply: Callable[[BoardT, str], Step[BoardT]]
    search: Callable[[BoardT, int | None, int], Search]
    """Takes the board, the move limit and a memory budget in bytes."""
    describe: Callable[[Route | None, int | None], Message]
    """Says in a sentence what the best route means under a move limit."""

    @property
    def name(self) -> str:
        return self.board_type.puzzle

    def part(self, module: str) -> Any:
        """Another module of the puzzle's folder, loaded late to keep start-up short."""
        return import_module(f"pysolver.{self.name}.{module}")

    def replay(self, board: BoardT, moves: str) -> list[Step[BoardT]]:
        """The steps of these moves, up to the end of the game if that comes first."""
        steps = []
        for move in moves:
            step = self.apply(board, move)
            steps.append(step)
            if step.outcome:
                break
            board = step.after
        return steps
