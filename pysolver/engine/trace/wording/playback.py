"""A first error as steps that can be played."""

from typing import NamedTuple

from pysolver.engine.trace.diagnosis.first_error import FirstError
from pysolver.engine.trace.rules import Rules
from pysolver.model.board import Board, Step

MOST_POSITIONS = 3000


class Playback(NamedTuple):
    start: Board
    right: list[Step[Board]]
    here: int
    """How many of the steps lead to the position that the message calls "here"."""
    mistaken: list[Step[Board]] | None
    """For a wrong result: the same steps, with the program's own as the last."""


def playback(rules: Rules, error: FirstError) -> Playback | None:
    if not error.before:
        return None
    is_start = error.before == error.board
    route = "" if is_start else rules.reachable(error.board, MOST_POSITIONS).get(error.before)
    # A program that turns its board may hold a position that no route gives in that form.
    start = error.before if route is None else error.board
    shared = rules.puzzle.replay(start, route or "")
    last = [rules.step(error.before, error.move)] if error.move else []
    mistaken = [*shared, rules.tracer.mistaken(last[0], error.got)] if error.got else None
    return Playback(start, shared + last, len(shared), mistaken)
