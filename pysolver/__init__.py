"""Exact solvers for 2048 without new tiles and for the red and blue marble escape.

The names in `__all__` are the whole public interface; submodules are internal.
"""

from pysolver.board import Board
from pysolver.errors import BoardError, SearchIncomplete
from pysolver.reading import parse, parse_all
from pysolver.solving import Solution, solve

__version__ = "0.1.0"
__all__ = ["Board", "BoardError", "SearchIncomplete", "Solution", "parse", "parse_all", "solve"]
