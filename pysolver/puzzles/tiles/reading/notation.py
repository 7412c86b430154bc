"""Finds 2048 boards in a block of rows. At each line, the surest reading is tried first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from math import isqrt

from pysolver.model.messages import Message
from pysolver.model.notation import Candidate, Evidence, Line, Notation, fold
from pysolver.puzzles.tiles.board import VALUES
from pysolver.puzzles.tiles.reading.lines import longest_run, read
from pysolver.puzzles.tiles.reading.rows import is_square, rows_at

_TILES = VALUES.keys() - {"1"}


def find(lines: Sequence[Line], is_whole: bool) -> Iterator[Candidate]:
    if usual := _usual(lines):
        yield usual
        return
    is_alone = is_whole and len(lines) == 1
    at = floor = 0
    while at < len(lines):
        found = _under_size(lines, at, is_whole)
        if not (found and is_square(found)) and (lines[at].cells[1:] or is_alone):
            found = _square(lines, at, floor) or found or _one_line(lines, at, is_alone)
            found = found or _not_square(lines, at)
        at += 1
        if found:
            at = floor = found.places[-1] + 1
            is_numbered = lines[found.places[0]].text.lstrip().startswith("#1 ")  # Answers.
            evidence = found.evidence if found.size else _evidence(lines, found, is_whole)
            if evidence and not is_numbered:
                found.evidence = evidence
                yield found


def _usual(lines: Sequence[Line]) -> Candidate | None:
    """The quick way, for a block that is one full square. A 1 may be part of an index."""
    top, side, gap = lines[0], len(lines[-1].cells), lines[-1].gap
    rows = [x.cells for x in lines[1:] if x.is_plain and x.gap == gap and len(x.cells) == side]
    if len(rows) == side == len(lines) - 1 and top.size == (side, side) and "1" not in rows[0]:
        return Candidate(range(1, side + 1), rows, "size line", top.size, 0)
    if top.is_plain and len(rows) + 1 == side == len(lines) == len(top.cells):
        is_sure = "1" not in (cells := [*chain(top.cells, *rows)]) and _are_tiles(cells)
        return Candidate(range(side), [top.cells, *rows], "shape") if is_sure else None
    return None


def _under_size(lines: Sequence[Line], head: int, is_whole: bool) -> Candidate | None:
    """The rows under a size line, whether or not they agree with it."""
    size, near = lines[head].size, lines[head + 1 : head + 3]
    if not size or not near or (size[0] == 1 and near[0].lead):
        return None
    fits = size[0] in near[0].widths or size[0] in near[-1].widths
    side = size[0] if fits else len(near[0].cells)
    if not fits and side == size[0] ** 2 and not (near[1:] and side in near[1].widths):
        return replace(fold(head + 1, near[0].cells, size[0], "size line", size), head=head)
    if (side == 1 and size[0] not in near[0].widths) or all(line.is_doubtful for line in near):
        return None
    found = rows_at(lines, head + 1, side, head + 1)
    if not (any(near[0].cells) or any(any(lines[at].cells) for at in found.places)):
        return None  # An answer, and then the empty rows of a spreadsheet.
    if not fits:
        # A number that is set apart from rows that disagree with it is an answer or a heading.
        is_heading = ("note.comment" in lines[head].notes) != ("note.comment" in near[0].notes)
        is_tiles = is_whole or _are_tiles([*chain(*found.rows)])
        if is_heading or _is_apart(near) or not is_tiles or _one_line(lines, head + 1):
            return None
    evidence: Evidence = "size line" if side > 1 or is_whole else "could be answers"
    return Candidate(found.places, found.rows, evidence, size, head, found.notes)


def _square(lines: Sequence[Line], at: int, floor: int) -> Candidate | None:
    """A square with no size line. Empty cells at the edges of a table may or may not be in it."""
    line = lines[at]
    filled = [x for x, cell in enumerate(line.cells) if cell]
    if not filled or all(each.is_doubtful for each in lines[at : at + 2]):
        return None
    if line.is_doubtful and _square(lines, at + 1, at + 1):
        return None  # A label, such as `Test 3`.
    # Where zeros are written out, empty cells are more likely margins.
    inside = [filled[-1] + 1 - filled[0]] * ("0" in line.cells)
    width = len(line.cells)
    for side in dict.fromkeys([*inside, width, width - filled[0], width - 1, len(filled)]):
        found = rows_at(lines, at, side, floor) if side > 1 and side in line.widths else None
        if found and is_square(found) and len(found.rows) > 1:
            return found
    return None


def _one_line(lines: Sequence[Line], at: int, is_alone: bool = False) -> Candidate | None:
    """A size and then all the cells; or, if it is alone in the text, only the cells."""
    line = lines[at]
    if len(line.cells) < 5 and not is_alone:
        return None
    cells, is_bare = longest_run(line.cells), is_alone and not line.is_doubtful
    side = int(cells[0][:10]) if cells and cells[0].isdecimal() else 0
    is_tiles, is_listed = _are_tiles(cells[1:]), "note.literal" in line.notes
    if 0 < side * side == len(cells) - 1 and (is_bare or is_tiles):
        alike = [each for each in lines[at + 1 : at + 3] if len(cells) in each.widths]
        if any(not each.gap and each.cells[0] != cells[0] for each in alike):
            return None  # The first row of a larger board.
        if side > 2 or is_bare:
            return fold(at, cells[1:], side, "shape", (side, side))
        # Five numbers are more likely one row: in a sentence, in a list, or among others like them.
        is_a_row = line.is_doubtful or is_listed or len(alike) == 2 or side == 1
        return None if is_a_row else fold(at, cells[1:], side, "faint", (side, side))
    if 2 < side < len(cells) / 2 and cells[0] not in VALUES and is_tiles and not line.is_doubtful:
        fault = Message("tiles.cell-count", size=side, wanted=side * side, count=len(cells) - 1)
        return replace(fold(at, cells[1:], side, "shape", (side, side)), fault=fault)
    side = isqrt(len(cells))
    is_enough = (is_bare and side > 1) or (is_alone and side > 2 and is_tiles)
    is_enough |= is_bare and is_listed and line.text.strip().isdecimal()  # [[16]]
    return fold(at, cells, side, "shape") if is_enough and side**2 == len(cells) else None


def _not_square(lines: Sequence[Line], at: int) -> Candidate | None:
    """Damage, unless this line only stands above a board."""
    line, width = lines[at], len(lines[at].cells)
    if line.is_doubtful or width < 2 or not any(line.cells):
        return None
    is_apart = _is_apart(lines[at + 1 : at + 3])
    if is_apart and (_square(lines, at + 1, at + 1) or _one_line(lines, at + 1)):
        return None
    found = rows_at(lines, at, width, at)
    fault = Message("tiles.not-square", rows=len(found.rows), columns=width)
    is_even = {*map(len, found.rows)} == {width}  # Of ragged rows, the reader names the odd one.
    found.evidence, found.fault = "faint", fault if is_even else None
    return found


def _evidence(lines: Sequence[Line], found: Candidate, is_whole: bool) -> Evidence | None:
    """What speaks for rows with no size line."""
    used = [lines[at] for at in found.places]
    doubts = {line.is_doubtful for line in used if any(line.cells)}
    if (len(used) == 1 or doubts == {True}) and not (is_whole and len(lines) == 1):
        return None
    if is_whole and sum([any(line.cells) for line in lines]) <= len(used):
        return found.evidence
    cells = [*chain(*found.rows)]
    # One column of a table, with a number a line, is a list or an answer.
    columns = (x for line in used for x, cell in enumerate(line.cells) if cell)
    if (used[0].size and len(set(columns)) == 1) or not _are_tiles(cells):
        return None
    is_sentence = True in doubts and (len(used) < 3 or _TILES.issuperset(cells))
    is_uneven = len({line.gap for line in used[1:]}) > 1
    return "faint" if is_sentence or is_uneven or used[-1].lead or "1" in cells else found.evidence


def _is_apart(below: Sequence[Line]) -> bool:
    """Whether the first of these stands further from the line above than from the second."""
    return bool(below) and below[0].gap > (below[1].gap if below[1:] else 0)


def _are_tiles(cells: Sequence[str]) -> bool:
    """Tables in code are mostly 0, 1 and -1, or counting numbers."""
    tiles = list(filter(_TILES.__contains__, cells))
    return 2 * len(tiles) > len(cells) and tiles.count("0") < len(tiles)


def _is_complete(lines: Sequence[Line]) -> bool:
    return len(lines) - bool(lines[0].size) >= len(lines[-1].cells) and not lines[0].is_doubtful


NOTATION = Notation(read, _is_complete, find)
