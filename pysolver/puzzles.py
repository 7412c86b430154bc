"""The puzzles by name. A new puzzle is a new folder and one more entry here."""

from typing import Any

from pysolver import marbles, tiles
from pysolver.puzzle import Puzzle

# The reader asks them in this order: `5 6` above a row of walls is a size, not two tiles.
PUZZLES: dict[str, Puzzle[Any]] = {
    marbles.PUZZLE.name: marbles.PUZZLE,
    tiles.PUZZLE.name: tiles.PUZZLE,
}
