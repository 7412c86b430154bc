"""Exact solvers for 2048 without new tiles and for the red and blue marble escape.

The names in `__all__` are the whole public interface; submodules are internal.
"""

from pysolver.api import parse, parse_all, solve
from pysolver.engine.solve import Solution
from pysolver.model.board import Board, BoardError
from pysolver.model.errors import SearchIncomplete

__version__ = "0.1.0"
__all__ = ["Board", "BoardError", "SearchIncomplete", "Solution", "parse", "parse_all", "solve"]
