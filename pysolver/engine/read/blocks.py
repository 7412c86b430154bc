"""Gathers lines into blocks: rows of one puzzle with no prose between, and their size line."""

from collections.abc import Iterable, Iterator, MutableSequence
from functools import lru_cache, partial
from itertools import chain, pairwise

from pysolver.engine.read.lines import APART, PROSE
from pysolver.model.notation import Line, Notations

MAX_LINES = 512  # A block or a stretch of prose ends soon after this, so that the job can yield.


def gather(
    placed: Iterable[tuple[int, Line]], notations: Notations, offsets: MutableSequence[int]
) -> Iterator[tuple[tuple[Line, ...], bool, int]]:
    """Yields each block, whether it is the whole text, and the offset that reading has reached.

    The offset of each line in a block is appended to `offsets`.
    """
    lines: list[Line] = []
    is_first, prose, puzzle, offset = True, 0, "", 0
    as_size_line = lru_cache(partial(_as_size_line, notations))
    for (offset, line), (_, below) in pairwise(chain(placed, [(0, PROSE)])):
        if below.puzzle != line.puzzle and below.cells and line.puzzle:
            line = as_size_line(line, below, len(lines[-1].cells) if lines else 0) or line
        if line.puzzle != puzzle and lines and line.puzzle and not (line.size or any(line.cells)):
            continue  # An empty row of a spreadsheet.
        # Puzzles may share marks, so a row with a mark of its own decides for its neighbours.
        if lines and line.puzzle and line.puzzle != puzzle and line.cells and not line.size:
            if same := read_as(notations, puzzle, [line]):
                [line] = same
            elif others := read_as(notations, line.puzzle, lines):
                lines, puzzle = others, line.puzzle
        if lines and not (line.puzzle == puzzle and _continues(lines, line, below, notations)):
            yield tuple(lines), False, offset
            lines, is_first = [], False
        if puzzle := line.puzzle:
            lines.append(line)
            offsets.append(offset)
        else:
            is_first, prose = False, prose + 1
            if prose % MAX_LINES == 0:
                yield (), False, offset
    yield tuple(lines), is_first, offset


def read_as(notations: Notations, puzzle: str, lines: Iterable[Line]) -> list[Line]:
    """The lines as that puzzle reads them, or an empty list if it doubts any."""
    others = []
    for line in lines:
        other = notations[puzzle].read(line.text)
        if not other or other.is_doubtful or (len(other.cells) < 2 and not other.size):
            return []
        other.puzzle, other.text, other.gap, other.lead = puzzle, line.text, line.gap, line.lead
        others.append(other)
    return others if any(each.cells for each in others) else []


def _as_size_line(notations: Notations, line: Line, below: Line, width_above: int) -> Line | None:
    """`5 6` over a row of walls is a size line, unless it fits better in the board above."""
    other = notations[below.puzzle].read(line.text)
    if not other or not other.size or other.cells:
        return None
    if other.size[1] in below.widths or not (len(line.cells) == width_above or below.is_doubtful):
        return Line(
            (),
            (),
            size=other.size,
            puzzle=below.puzzle,
            text=line.text,
            gap=line.gap,
            lead=line.lead,
        )
    return None


def _continues(lines: list[Line], line: Line, below: Line, notations: Notations) -> bool:
    """Whether `line` belongs to the same block as `lines`."""
    above, count = lines[-1], len(lines)
    if line.is_plain and line.gap <= above.gap and not line.size and count <= MAX_LINES:
        return True
    # Code such as `rows.add("#..#")` has the same words before each row. Other words end the block.
    if line.lead and (line.lead == APART or not above.lead.endswith(line.lead)):
        return False
    if not line.cells or count > 2 * MAX_LINES or (line.is_doubtful and line.gap and above.lead):
        return False
    if line.size and line.size[1] in below.widths and not below.is_doubtful:
        # In a table, a row with one tile looks the same as a size line.
        is_a_row = 1 < len(line.cells) == len(below.cells)
        return is_a_row and not notations[line.puzzle].is_complete(lines)
    is_apart = line.gap > above.gap or (count > MAX_LINES and not any(line.cells[1:]))
    return not (is_apart and count > 1 and notations[line.puzzle].is_complete(lines))
