"""A puzzle's part in a check: boards to try a program on, and ways to simplify one."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Generic, NamedTuple

from pysolver.model.board import BoardT
from pysolver.model.problem import Problem


class Cases(NamedTuple, Generic[BoardT]):
    test_set: Callable[[Problem], list[BoardT]]
    """Boards that between them show every known mistake, from the small to the slowest."""
    random: Callable[[Random, Problem, float], BoardT]
    """A board from one of several generators. The scale runs from 0 (tiny) to 1 (the largest)."""
    simpler: Callable[[BoardT], Iterator[BoardT]]
    """Boards with something left out, the boldest cuts first."""
    mirrors: Callable[[BoardT], list[BoardT]]
    """The board turned and flipped in all eight ways."""
    weight: Callable[[BoardT], tuple[int, ...]]
    """How hard a board is to follow. It starts with the number of cells."""
    easy_to_follow: int
    """Up to how many cells a board is small enough to show."""
    rules_to_the_left: Sequence[BoardT]
    """Between them, a move to the left on these shows every rule."""
    samples: Sequence[tuple[BoardT, str]]
    """For the statement, each with a move that is worth showing."""
    judges_seconds: int
    """The judge's time limit for C++."""
    common_cells: tuple[str, ...]
    """The cells that a link packs tightly. They are part of its format."""
