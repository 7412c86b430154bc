"""A puzzle's part in generating boards."""

from collections.abc import Callable
from random import Random
from typing import Generic, NamedTuple

from pysolver.model.board import BoardT
from pysolver.model.messages import Message

Size = tuple[int, int]


class BoardSpec(NamedTuple):
    """A board to be made: its problem, its size, and the length of its best route."""

    problem: int
    size: Size
    moves: int


class Recipe(NamedTuple, Generic[BoardT]):
    default_size: Size
    fewest_moves: int
    objection: Callable[[Size], Message | None]
    """Why there can be no board of this size."""
    start: Callable[[Random, Size, int], BoardT]
    """A random board, given how many starts came before."""
    vary: Callable[[Random, BoardT], BoardT]
    patience: int
    """How many variations may bring nothing new before a fresh start."""
    cost_of_a_state: int
    week: tuple[BoardSpec, ...]
    """The daily boards, from Monday to Sunday."""
