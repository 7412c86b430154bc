"""A puzzle's part in following a program: how programs hold its positions, and how they err."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from pysolver.model.board import BoardT, Step
from pysolver.model.messages import Message
from pysolver.model.snapshots import Value


class Layout(NamedTuple, Generic[BoardT]):
    """One way to hold a position as a few numbers, such as each piece's row and column."""

    numbers: Callable[[BoardT], Sequence[int]]
    read: Callable[[BoardT, Sequence[int]], BoardT]
    """Takes the start, for all that does not move."""


@dataclass(frozen=True, kw_only=True)
class Tracer(Generic[BoardT]):
    """A board here is whatever a program held, so it may break the rules."""

    probes: Sequence[BoardT]
    """Small boards with no symmetry, on which every rule soon applies. All four moves change the
    first one, and no route leads back to it."""
    read_grid: Callable[[BoardT, Value, int], BoardT | None]
    """Takes the start, a value that may be a whole position, and the index of its first row."""
    cell: str
    """A regular expression for one cell of a printed board."""
    resemblance: Callable[[Step[BoardT], BoardT], float]
    """How much a board that is not the end of the step looks like an attempt at it, up to 1."""
    mistaken: Callable[[Step[BoardT], BoardT], Step[BoardT]]
    """A copy of the step that ends on the program's board, to animate its mistake."""
    contrast: Callable[[Step[BoardT], BoardT], Message]
    """Says how the board differs from the end of the step."""
    layouts: Sequence[Layout[BoardT]] = ()
    layout_probes: Sequence[BoardT] = ()
    """Boards on which each number of a layout keeps to values that no other takes. A variable is
    then known by its values alone, however wrong the program's moves are."""
    turns: Callable[[BoardT], Sequence[BoardT]] = lambda board: [board]
    """The forms that count as the same position. They all give the same set."""
    score: Callable[[BoardT], int] | None = None
    """What a position is worth. None if the aim is to win in the fewest moves."""
    partial_keys: Mapping[str, Callable[[BoardT], object]]
    """What a visited check may keep in place of the whole position, by the key of its words."""
