"""The first thing that a program does wrong."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from pysolver.model.board import Board
from pysolver.model.messages import Message

Kind = Literal["wrong-move", "leaked-state", "missed-position", "wrong-conclusion"]
MOST_LINES = 3


class FirstError(NamedTuple):
    kind: Kind
    message: Message
    lines: Sequence[int]
    """To look at, the likeliest first."""
    board: Board
    """The input of the run that showed it."""
    before: Board | None = None
    move: str = ""
    got: Board | None = None

    @property
    def sentence(self) -> Message:
        if not self.lines:
            return Message("trace.no-line", finding=self.message)
        return Message("trace.on-line", line=self.lines[0], finding=self.message)


def best_lines(lines: Iterable[int]) -> list[int]:
    return [line for line in dict.fromkeys(lines) if line][:MOST_LINES]
