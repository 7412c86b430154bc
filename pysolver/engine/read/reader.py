"""Reading as a job, which runs the stages in turn."""

from collections.abc import Generator, Mapping
from functools import lru_cache
from typing import NamedTuple

from pysolver.engine.read.blocks import gather
from pysolver.engine.read.candidates import Finding, examine
from pysolver.engine.read.findings import Findings
from pysolver.engine.read.lines import REMEMBERED, Cutter
from pysolver.engine.read.source import Source
from pysolver.model.notation import Line
from pysolver.model.puzzle import AnyPuzzle

SMALL_BLOCK = 8  # Lines.
YIELD_EVERY = 1024  # Characters.


class ReadingProgress(NamedTuple):
    share: float


def reading(
    puzzles: Mapping[str, AnyPuzzle], text: str | bytes
) -> Generator[ReadingProgress, None, Findings]:
    """Every board in the text, good or damaged. Raises `BoardError` if there is none."""
    source = Source(text)
    notations = {name: puzzle.notation() for name, puzzle in puzzles.items()}

    def find(lines: tuple[Line, ...], is_whole: bool, notes: tuple[str, ...]) -> list[Finding]:
        candidates = notations[name := lines[0].puzzle].find(lines, is_whole)
        return [examine(puzzles[name], candidate, lines, notes) for candidate in candidates]

    find_small = lru_cache(REMEMBERED)(find)  # Small boards are few, so many of them repeat.
    findings, reported, is_plain = Findings(source), 0, source.text == source.original
    offsets, placed = findings.offsets, Cutter(notations).lines(source.text)
    for lines, is_whole, end in gather(placed, notations, offsets):
        if count := len(lines):
            notes = () if is_plain else source.notes_on(offsets[-count], offsets[-1], lines[-1])
            for finding in (find_small if count <= SMALL_BLOCK else find)(lines, is_whole, notes):
                findings.add(finding, len(offsets) - count)
        if end > reported + YIELD_EVERY:
            reported = end
            yield ReadingProgress(end / len(source.text))
    findings.sift()
    return findings
