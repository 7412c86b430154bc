"""Breadth-first search, and three mistakes that each change a line of it."""

from dataclasses import replace
from functools import partial

from pysolver.model.lesson import Method
from pysolver.puzzles.marbles.board import MarbleBoard
from pysolver.puzzles.marbles.check.mistakes import RIGHT, breadth_first


def _maze(rows: str) -> MarbleBoard:
    return MarbleBoard.from_cells(rows.split())


BREADTH_FIRST = Method(
    name="bfs",
    model=RIGHT,
    lines={
        "moves": "marbles.code.moves",
        "lost": "marbles.code.lost",
        "won": "marbles.code.won",
        "seen": "marbles.code.seen",
        "end": "marbles.code.end",
    },
)
DEPTH_FIRST = replace(
    BREADTH_FIRST,
    name="dfs",
    model=replace(RIGHT, search=partial(breadth_first, newest_first=True)),
    newest_first=True,
    counterexample=_maze("###### #....# #.O..# #.B.R# ######"),
)
RED_ONLY = replace(
    BREADTH_FIRST,
    name="red",
    model=replace(RIGHT, search=partial(breadth_first, remembers_blue=False)),
    lines={**BREADTH_FIRST.lines, "seen": "marbles.code.seen-red"},
    visited_key=lambda board: board.red,
    counterexample=_maze("##### #.O.# #.B## #.R.# #####"),
)
UNCHECKED = replace(
    BREADTH_FIRST,
    name="unchecked",
    model=replace(RIGHT, search=partial(breadth_first, checks_visited=False)),
    lines={**BREADTH_FIRST.lines, "seen": "lesson.code.unchecked", "new": "lesson.code.count"},
    checks_visited=False,
)
METHODS = [BREADTH_FIRST, DEPTH_FIRST, RED_ONLY, UNCHECKED]
