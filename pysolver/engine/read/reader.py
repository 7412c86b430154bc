"""Reading as a job, which runs the stages in turn."""

from collections.abc import Generator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from pysolver.engine.read.blocks import gather, read_as
from pysolver.engine.read.candidates import FoundGrid, examine
from pysolver.engine.read.contents import Contents
from pysolver.engine.read.lines import REMEMBERED, Cutter
from pysolver.engine.read.source import Source
from pysolver.model.board import Board
from pysolver.model.notation import Line
from pysolver.model.puzzle import AnyPuzzle

SMALL_BLOCK = 8  # Lines.
YIELD_EVERY = 1024  # Characters.


class ReadingProgress(NamedTuple):
    share: float


def _are_valid(found: Sequence[FoundGrid]) -> bool:
    return bool(found) and all(isinstance(each.outcome, Board) for each in found)


def reading(
    puzzles: Mapping[str, AnyPuzzle], text: str | bytes, preferred: str | None = None
) -> Generator[ReadingProgress, None, Contents]:
    """Every board in the text, good or damaged. Raises `BoardError` if there is none.

    A block that is a board of several puzzles goes to the `preferred` one.
    """
    source = Source(text)
    notations = {name: puzzle.notation() for name, puzzle in puzzles.items()}

    def boards_in(lines: Sequence[Line], is_whole: bool, notes: tuple[str, ...]) -> list[FoundGrid]:
        candidates = notations[name := lines[0].puzzle].find(lines, is_whole)
        return [examine(puzzles[name], candidate, lines, notes) for candidate in candidates]

    def find(lines: tuple[Line, ...], is_whole: bool, notes: tuple[str, ...]) -> list[FoundGrid]:
        found = boards_in(lines, is_whole, notes)
        first_choice = [preferred] if preferred else []
        for name in first_choice if _are_valid(found) else [*first_choice, *notations]:
            others = read_as(notations, name, lines) if name != lines[0].puzzle else []
            if others and _are_valid(reread := boards_in(others, is_whole, notes)):
                return reread
        return found

    find_small = lru_cache(REMEMBERED)(find)  # Small boards are few, so many of them repeat.
    contents, reported, is_plain = Contents(source), 0, source.text == source.original
    offsets, placed = contents.offsets, Cutter(notations).lines(source.text)
    for lines, is_whole, end in gather(placed, notations, offsets):
        if count := len(lines):
            notes = () if is_plain else source.notes_on(offsets[-count], offsets[-1], lines[-1])
            for grid in (find_small if count <= SMALL_BLOCK else find)(lines, is_whole, notes):
                contents.add(grid, len(offsets) - count)
        if end > reported + YIELD_EVERY:
            reported = end
            yield ReadingProgress(end / len(source.text))
    contents.skip_pictures()
    return contents
