"""Breadth-first search, and two mistakes that each change a line of it."""

from dataclasses import replace
from functools import partial

from pysolver.model.lesson import Method
from pysolver.puzzles.tiles.board import TileBoard
from pysolver.puzzles.tiles.check.mistakes import RIGHT, breadth_first

BREADTH_FIRST = Method(
    name="bfs",
    model=RIGHT,
    lines={
        "loop": "tiles.code.loop",
        "moves": "tiles.code.moves",
        "seen": "tiles.code.seen",
        "new": "tiles.code.new",
        "end": "tiles.code.end",
    },
    score=lambda board: board.largest,
)
DEPTH_FIRST = replace(
    BREADTH_FIRST,
    name="dfs",
    model=replace(RIGHT, search=partial(breadth_first, newest_first=True)),
    newest_first=True,
    counterexample=TileBoard(((0, 2, 8), (0, 4, 0), (0, 2, 0))),
)
UNCHECKED = replace(
    BREADTH_FIRST,
    name="unchecked",
    model=replace(RIGHT, search=partial(breadth_first, checks_visited=False)),
    lines={**BREADTH_FIRST.lines, "seen": "lesson.code.unchecked", "new": "tiles.code.score"},
    checks_visited=False,
)
METHODS = [BREADTH_FIRST, DEPTH_FIRST, UNCHECKED]
