"""2048 without new tiles."""

from pysolver.puzzle import Puzzle
from pysolver.tiles.board import TileBoard
from pysolver.tiles.rules import apply, describe
from pysolver.tiles.search import search

PUZZLE = Puzzle(
    TileBoard, default_problem=12100, max_limit=20, apply=apply, search=search, describe=describe
)
