"""What a puzzle gives to the rest of the package: rules and a search, and optional parts."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NoReturn

from pysolver.model.board import BoardT, Step
from pysolver.model.errors import UsageError
from pysolver.model.messages import Message
from pysolver.model.problem import Problem
from pysolver.model.search import Route, Search

if TYPE_CHECKING:
    from pysolver.model.cases import Cases
    from pysolver.model.coach import Coach
    from pysolver.model.lesson import Method
    from pysolver.model.mistakes import Mistake
    from pysolver.model.notation import Notation
    from pysolver.model.recipe import Recipe
    from pysolver.model.tracer import Tracer


def _missing() -> NoReturn:
    raise UsageError(Message("usage.missing-part"))


@dataclass(frozen=True, kw_only=True)
class Puzzle(Generic[BoardT]):
    board_type: type[BoardT]
    sides: range
    """How many rows, and how many columns, a board may have."""
    problems: Sequence[Problem]
    default_problem: int
    max_limit: int | None = None
    apply: Callable[[BoardT, str], Step[BoardT]]
    search: Callable[[BoardT, int | None, int], Search]
    """Takes the board, the move limit and a memory budget in bytes."""
    describe: Callable[[Route | None, int | None], Message]
    """Says in a sentence what the best route means under a move limit."""

    # Each of these imports its part when it is called, which keeps start-up short. A part that
    # is left out raises `UsageError`, and `tools` tells the page not to offer what needs it.
    notation: Callable[[], Notation]
    coach: Callable[[], Coach[BoardT]] = _missing
    recipe: Callable[[], Recipe[BoardT]] = _missing
    cases: Callable[[], Cases[BoardT]] = _missing
    mistakes: Callable[[], Sequence[Mistake]] = tuple
    tracer: Callable[[], Tracer[BoardT]] = _missing
    methods: Callable[[], Sequence[Method[BoardT]]] = _missing

    @property
    def name(self) -> str:
        return self.board_type.puzzle

    @property
    def tools(self) -> list[str]:
        """The tools beyond Solve for which this puzzle has the parts."""
        needs: dict[str, list[object]] = {
            "play": [self.coach],
            "search": [self.methods, self.coach],
            "generate": [self.recipe],
            "check": [self.cases],
            "trace": [self.cases, self.tracer],
        }
        return [tool for tool, parts in needs.items() if _missing not in parts]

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


AnyPuzzle = Puzzle[Any]
