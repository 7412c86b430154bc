"""The red and blue marble escape."""

from pysolver.marbles.board import MarbleBoard
from pysolver.marbles.rules import apply, describe
from pysolver.marbles.search import search
from pysolver.puzzle import Puzzle

PUZZLE = Puzzle(
    MarbleBoard,
    default_problem=13460,
    max_limit=None,
    apply=apply,
    search=search,
    describe=describe,
)
