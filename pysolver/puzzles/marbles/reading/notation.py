"""Finds mazes in a block of rows: under a size line, or between two rows of walls."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from pysolver.model.notation import Candidate, Line, Notation, fold
from pysolver.puzzles.marbles.board import FLOOR, HOLE, MAX_SIZE, WALL
from pysolver.puzzles.marbles.reading.lines import edges, read

_PIECES = frozenset("RBO0")


def find(lines: Sequence[Line], is_whole: bool) -> Iterator[Candidate]:
    size = lines[0].size
    span = range(bool(size), len(lines))
    for maze in [span] if size and len(span) == size[0] else _mazes(lines, span):
        rows = ["".join(lines[at].cells) for at in maze]
        cells = "".join(rows)
        is_maze = FLOOR in cells or _PIECES & {*cells}  # A banner has words or nothing inside.
        # Two numbers above a rule of # signs are no board, unless the rule is as wide as they say.
        if size and rows and (len(rows) > 1 or len(cells) in (size[1], size[0] * size[1])):
            yield _zero_as_hole(_under_size(lines, Candidate(maze, rows, "size line", size, 0)))
        elif is_maze and len(rows) > 1 and (is_whole or any(row[:3] == WALL * 3 for row in rows)):
            yield _zero_as_hole(Candidate(maze, rows, "shape"))
        size = None


def _mazes(lines: Sequence[Line], span: range) -> Iterator[range]:
    """Parts the rows from headings, from rules of # signs, and from the maze that follows."""
    start = span.start
    for at in span[1:]:
        above, line, below = lines[at - 1], lines[at], lines[at + 1 : at + MAX_SIZE]
        difference = abs(len(line.cells) - len(above.cells))
        if _is_wall(above.cells) and _is_wall(line.cells):
            inside = takewhile(lambda each: not _is_wall(each.cells), below)
            is_next_maze = _pieces(inside) > 0 and _pieces(lines[start:at]) >= 3
            is_cut = difference > 0 or is_next_maze or (bool(below) and line.gap > below[0].gap)
        else:
            is_heading = at - 1 == start and above.is_doubtful and _is_wall(line.cells)
            is_cut = is_heading or (_is_wall(above.cells) and line.is_doubtful and difference > 1)
        if is_cut:
            yield range(start, at)
            start = at
    yield range(start, span.stop)


def _is_wall(cells: Sequence[str]) -> bool:
    return cells.count(WALL) == len(cells) >= 3


def _pieces(lines: Iterable[Line]) -> int:
    return len(_PIECES & {cell for line in lines for cell in line.cells})


def _under_size(lines: Sequence[Line], maze: Candidate) -> Candidate:
    """Let the size line decide between readings of its rows."""
    height, width = maze.size or (0, 0)
    extra = len(maze.rows[0]) - width
    if len(maze.rows) == 1 and height > 1 and 0 < height * width == len(maze.rows[0]):
        return replace(fold(1, maze.rows[0], width, "size line", maze.size), head=0)
    prefix = WALL * extra if lines[0].text.count(WALL) == extra else f"{WALL} {WALL}" * (extra == 1)
    if prefix and all(lines[at].text.lstrip().startswith(prefix) for at in maze.places):
        return replace(maze, rows=[row[extra:] for row in maze.rows], notes=("note.comment",))
    return maze


def _zero_as_hole(maze: Candidate) -> Candidate:
    cells = "".join(map("".join, maze.rows))
    if HOLE in cells or cells.count("0") != 1:
        return maze
    rows = ["".join(row).replace("0", HOLE) for row in maze.rows]
    return replace(maze, rows=rows, notes=(*maze.notes, "marbles.note.zero-as-hole"))


def _is_complete(lines: Sequence[Line]) -> bool:
    return len(lines) > 2 and _is_wall(lines[-1].cells)


NOTATION = Notation(read, _is_complete, find, edges)
