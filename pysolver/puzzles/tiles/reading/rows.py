"""Takes the rows of one board from a block, without the margins and the index of a table."""

from collections.abc import Sequence

from pysolver.model.notation import Candidate, Line
from pysolver.puzzles.tiles.board import MAX_SIZE, VALUES
from pysolver.puzzles.tiles.reading.lines import longest_run

_COUNTING = list(map(str, range(MAX_SIZE + 1)))


def rows_at(lines: Sequence[Line], start: int, side: int, floor: int) -> Candidate:
    """A square of this side if there is one. It may need the empty rows from `floor` on."""
    for has_empty_rows in (True, False):
        places = _take(lines, start, side, has_empty_rows)
        while len(places) < side and places[0] > floor and not any(lines[places[0] - 1].cells):
            places.insert(0, places[0] - 1)
        found = _crop([lines[at].cells for at in places], places, side)
        if "tiles.note.empty-tiles" not in found.notes or is_square(found):
            break
    return found


def is_square(found: Candidate) -> bool:
    side = found.size[0] if found.size else len(found.rows)
    return len(found.rows) == side and {*map(len, found.rows)} == {side}


def _take(lines: Sequence[Line], start: int, side: int, has_empty_rows: bool) -> list[int]:
    """The lines that a board of this side needs, and any more rows that follow as closely."""
    places: list[int] = []
    all_fit = True
    for at in range(start, len(lines)):
        line, lacking = lines[at], side - len(places)
        if lacking > 0 and not has_empty_rows and not any(line.cells):
            continue
        fits = side in line.widths
        if places and (lacking < 1 or not fits):
            is_close = len(places) < 2 or line.gap <= lines[places[1]].gap
            if any(line.cells[1:]) and not line.is_doubtful:
                is_a_row = fits or lacking > 0 or not all_fit
            else:  # A lone number is a row between two others, or if it was typed without spaces.
                is_between = at + 1 < len(lines) and side in lines[at + 1].widths
                is_unspaced = 2 < side <= len(line.cells[0]) and line.cells[0] not in VALUES
                is_a_row = (lacking > 1 and is_between) or (lacking > 0 and is_unspaced)
            if not (is_close and is_a_row):
                break
        all_fit &= fits
        places.append(at)
    return places or [start]


def _crop(rows: list[Sequence[str]], places: list[int], side: int) -> Candidate:
    """The rows, each as near to `side` cells as its empty cells and words allow."""
    notes: tuple[str, ...] = ()
    head, below = places[0], len(rows) - 1
    # In a first row of three, `0 0 1` may well be tiles.
    if _counts(rows[0][-below:], below) and (below > 2 or not "".join(rows[0][:-2]).isdecimal()):
        places, rows, side, notes = places[1:], rows[1:], below, ("note.index",)
    if len(rows[0]) == len(rows) + 1 and _counts([row[0] for row in rows], len(rows)):
        rows, side, notes = [row[1:] for row in rows], len(rows), ("note.index",)
    if {*map(len, rows)} != {side} or not all(map(all, rows)):
        indent = min(next((x for x, cell in enumerate(row) if cell), len(row)) for row in rows)
        rows = [_fit(row, side, indent) for row in rows]
        notes += ("tiles.note.empty-tiles",) * (not all(map(all, rows)))
        rows = [[cell or "0" for cell in row] for row in rows]
    return Candidate(places, rows, "shape", None, head, notes)


def _fit(cells: Sequence[str], side: int, indent: int) -> Sequence[str]:
    if len(cells) > side and len(numbers := longest_run(cells)) == side:
        return numbers
    cells = cells[max(0, min(indent, len(cells) - side)) :]
    return cells if any(cells[side:]) else cells[:side]


def _counts(cells: Sequence[str], length: int) -> bool:
    return length > 1 and cells in (_COUNTING[:length], _COUNTING[1 : length + 1])
