"""What every search yields and returns.

A search is a generator. It yields `Progress` every few milliseconds, so that its caller can show
it or stop, and raises `MemoryError` rather than store more than its budget allows.
"""

from collections.abc import Generator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

DEFAULT_MEMORY_MB = 512


class Route(NamedTuple):
    moves: str
    score: int
    """What the puzzle asks for: the largest tile, or the number of tilts."""


class Progress(NamedTuple):
    states: int
    depth: int
    best: Route | None = None


class Layer(NamedTuple):
    """What became of the positions that were reached at one depth."""

    searched: int
    merged: int = 0
    cut: int = 0


@dataclass(frozen=True)
class SearchResult:
    """The end of a search. The route is None if none exists, and may be longer than the limit."""

    route: Route | None
    states: int
    layers: tuple[Layer, ...] = ()
    """One for each depth, starting with the board itself at depth 0."""
    parents: Mapping[int, int] = field(default_factory=dict)
    """For a breadth-first search: each packed state's parent, in the order of discovery."""


Search = Generator[Progress, None, SearchResult]
