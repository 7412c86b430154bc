"""A puzzle's part in reading: what a line of text means to it, and which rows are boards."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pysolver.model.messages import Message

Size = tuple[int, int]
Evidence = Literal["size line", "shape", "faint", "could be answers"]
"""What speaks for a candidate being a board. engine/read/contents.py weighs it.

size line         it has one
shape             its rows look like a board's, with no size line
faint             it is so small or bare that it may be something else
could be answers  it is lone numbers, as a list of answers is
"""


@dataclass(eq=False, slots=True)
class Line:
    """A row or a size line. The notation gives the first five fields, and the reader the rest."""

    cells: Sequence[str]
    widths: Container[int]
    """The widths of the boards in which it could be a row."""
    notes: tuple[str, ...] = ()
    size: Size | None = None
    is_doubtful: bool = False
    """It has strange cells or words beside it, so it is a row only if a board needs it."""
    puzzle: str = ""
    text: str = ""
    gap: int = 0
    """Blank lines and closing brackets since the last one: how far apart the two are."""
    lead: str = ""
    """The letters of the code in front of it."""
    is_plain: bool = False
    """A row with no empty cell, no doubt and no lead. Most rows are."""


@dataclass(slots=True)
class Candidate:
    places: Sequence[int]
    """For each row, which line of the block it is on."""
    rows: Sequence[Sequence[str]]
    evidence: Evidence
    size: Size | None = None
    head: int | None = None
    """The line on which it starts, if that is not its first row."""
    notes: tuple[str, ...] = ()
    fault: Message | None = None
    """Damage that only the notation can name."""


class Notation(NamedTuple):
    read: Callable[[str], Line | None]
    is_complete: Callable[[Sequence[Line]], bool]
    """Whether a board could end with the last of these lines."""
    find: Callable[[Sequence[Line], bool], Iterable[Candidate]]
    """Takes a block of lines, and whether it is the whole text."""
    edges: Callable[[str], Iterable[int]] = lambda text: ()
    """Where to cut a text that holds several rows, from left to right."""


Notations = Mapping[str, Notation]


def fold(
    at: int, cells: Sequence[str], width: int, evidence: Evidence, size: Size | None = None
) -> Candidate:
    """A board that is written on one line."""
    rows = [cells[x : x + width] for x in range(0, len(cells), width)]
    return Candidate([at] * len(rows), rows, evidence, size, notes=("note.one-line",))
