"""A third puzzle, made by the recipe in docs/architecture.md: roll one marble into the hole.

It shares its marks with the two-marble maze, and has a green marble of its own.
"""

import re
from collections import deque
from dataclasses import dataclass

from pysolver.model.board import MOVES, OFFSETS, Board, BoardError, Piece, Slide, Step
from pysolver.model.messages import Message
from pysolver.model.notation import Candidate, Line, Notation
from pysolver.model.problem import Problem
from pysolver.model.puzzle import Puzzle
from pysolver.model.search import Progress, Route, SearchResult

SIDES = range(3, 11)


@dataclass(frozen=True)
class OneMarble(Board):
    puzzle = "single"
    empty = "."
    rows: tuple[str, ...]

    @classmethod
    def if_valid(cls, cells):
        rows = tuple(map("".join, cells))
        inside = sorted(re.sub(r"[#.]", "", "".join(rows)))
        border = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
        is_sound = inside in (["G", "O"], ["O", "R"]) and set(border) == {"#"}
        return cls(rows) if is_sound else None

    @classmethod
    def fault_in(cls, cells):
        return BoardError(Message("single.unsound"))

    @classmethod
    def judge_rows(cls, lines):
        return lines[1:] if lines[0].split() == [str(len(lines) - 1), str(len(lines[1]))] else None

    def cells(self):
        return [list(row) for row in self.rows]

    def pieces(self):
        marks = ((mark, (y, x)) for y, row in enumerate(self.rows) for x, mark in enumerate(row))
        return [Piece(mark, cell) for mark, cell in marks if mark in "RG"]

    def judge_objections(self):
        return []

    def __str__(self):
        return "\n".join([f"{len(self.rows)} {len(self.rows[0])}", *self.rows, ""])


def apply(board, move):
    [(mark, start)], (dy, dx), cells = board.pieces(), OFFSETS[move], board.cells()
    y, x = start
    while cells[y][x] != "O" and cells[y + dy][x + dx] != "#":
        y, x = y + dy, x + dx
    falls = cells[y][x] == "O"
    cells[start[0]][start[1]] = "."
    cells[y][x] = "O" if falls else mark
    slide = Slide(mark, start, (y, x), "falls" if falls else "rests")
    return Step(move, (slide,), OneMarble(tuple(map("".join, cells))), "won" if falls else None)


def search(board, limit, memory):
    routes, waiting = {board: ""}, deque([board])
    while waiting:
        here = waiting.popleft()
        yield Progress(len(routes), len(routes[here]))
        for move in MOVES:
            step, route = apply(here, move), routes[here] + move
            if step.outcome:
                return SearchResult(Route(route, len(route)), len(routes))
            if step.after not in routes:
                routes[step.after] = route
                waiting.append(step.after)
    return SearchResult(None, len(routes))


def read(text):
    if size := re.fullmatch(r"(\d+) (\d+)", text.strip()):
        return Line((), (), size=(int(size[1]), int(size[2])))
    row = text.strip()
    return Line(row, [len(row)]) if re.fullmatch(r"#[#.ORG]+#", row) else None


def find(lines, is_whole):
    size = lines[0].size
    places = range(bool(size), len(lines))
    if rows := [lines[at].cells for at in places]:
        yield Candidate(places, rows, "size line" if size else "shape", size, 0)


PUZZLE = Puzzle(
    board_type=OneMarble,
    sides=SIDES,
    problems=[Problem(1, "single", None, "score")],
    default_problem=1,
    apply=apply,
    search=search,
    describe=lambda route, limit: Message("single.won" if route else "single.stuck"),
    notation=lambda: Notation(read, lambda lines: set(lines[-1].cells) == {"#"}, find),
)
