"""A puzzle's part in teaching search: the plain searches that a class can step through."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import Generic, Literal

from pysolver.model.board import BoardT
from pysolver.model.mistakes import Model

Role = Literal["start", "loop", "take", "moves", "lost", "won", "seen", "new", "wait", "end"]
"""What a line of pseudocode does. The lines stand in this order."""


@dataclass(frozen=True, kw_only=True)
class Method(Generic[BoardT]):
    """One way to search. A puzzle's first method is right, and the others are mistakes."""

    name: str
    """Small letters only, as it goes into links. The words have `<puzzle>.method.<name>`."""
    model: Model[BoardT]
    lines: Mapping[Role, str]
    """Message keys for the lines of pseudocode that are not the same in every search."""
    newest_first: bool = False
    visited_key: Callable[[BoardT], Hashable] = lambda board: board
    """What the model remembers of a position."""
    checks_visited: bool = True
    """If not, it must take the oldest state first, and try every move from each."""
    score: Callable[[BoardT], int] | None = None
    """For a search that keeps the best position that it has met."""
    counterexample: BoardT | None = None
    """A small board on which it gives a wrong answer to the puzzle's default problem."""
