"""Validates a candidate grid: it is a board with its notes, or a damaged one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from pysolver.engine.read.damage import Damage
from pysolver.model.board import Board
from pysolver.model.messages import Message
from pysolver.model.notation import Candidate, Evidence, Line, Size
from pysolver.model.puzzle import AnyPuzzle

Keys = tuple[str, ...]
_shared = lru_cache(maxsize=1024)(lambda value: value)  # Many grids hold equal values.


@dataclass(slots=True)
class FoundGrid:
    """It holds no offset, so that equal blocks anywhere in the text can share it."""

    puzzle: AnyPuzzle
    evidence: Evidence
    first: int
    last: int
    """The lines of the block on which it starts and ends."""
    outcome: Board | Damage


def examine(puzzle: AnyPuzzle, found: Candidate, lines: Sequence[Line], keys: Keys) -> FoundGrid:
    places, rows, size = found.places, found.rows, found.size
    first, last = places[0] if found.head is None else found.head, places[-1]
    shape = len(rows), *set(map(len, rows))
    is_a_grid = not found.fault and (shape == size if size else len(shape) == 2)
    board: Board | None = puzzle.board_type.if_valid(rows) if is_a_grid else None
    if board is None:
        text = "\n".join([line.text for line in lines[first : last + 1]])
        kept, fault = "\n".join(map("\t".join, rows)), found.fault and _shared(found.fault)
        damage = Damage(kept, text, _shared(tuple(places)), size, fault)
        return FoundGrid(puzzle, found.evidence, first, last, damage)
    keys = found.notes + keys
    for place in reversed(places):
        keys = lines[place].notes + keys
    if (objections := board.judge_objections()) or keys or not size:
        # The frozen board is not shared yet, and copying it would double the cost.
        object.__setattr__(board, "notes", _notes(keys, None if size else shape, *objections))
    return FoundGrid(puzzle, found.evidence, first, last, board)


@lru_cache(maxsize=256)
def _notes(keys: Keys, guess: Size | None, *more: Message) -> tuple[Message, ...]:
    guessed = [Message("note.no-size", rows=guess[0], columns=guess[1])] if guess else []
    return (*map(Message, dict.fromkeys(keys)), *guessed, *more)
