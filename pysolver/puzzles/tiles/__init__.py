"""2048 without new tiles."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pysolver.model.puzzle import Puzzle
from pysolver.puzzles.tiles.board import MAX_SIZE, TileBoard
from pysolver.puzzles.tiles.problems import PROBLEMS
from pysolver.puzzles.tiles.rules import apply, describe
from pysolver.puzzles.tiles.search import search

if TYPE_CHECKING:
    from pysolver.model.cases import Cases
    from pysolver.model.coach import Coach
    from pysolver.model.lesson import Method
    from pysolver.model.mistakes import Mistake
    from pysolver.model.notation import Notation
    from pysolver.model.recipe import Recipe
    from pysolver.model.tracer import Tracer


def _notation() -> Notation:
    from pysolver.puzzles.tiles.reading.notation import NOTATION

    return NOTATION


def _coach() -> Coach[TileBoard]:
    from pysolver.puzzles.tiles.play.coach import COACH

    return COACH


def _recipe() -> Recipe[TileBoard]:
    from pysolver.puzzles.tiles.play.generator import RECIPE

    return RECIPE


def _cases() -> Cases[TileBoard]:
    from pysolver.puzzles.tiles.check.cases import CASES

    return CASES


def _mistakes() -> list[Mistake]:
    from pysolver.puzzles.tiles.check.mistakes import MISTAKES

    return MISTAKES


def _tracer() -> Tracer[TileBoard]:
    from pysolver.puzzles.tiles.trace.tracer import TRACER

    return TRACER


def _methods() -> list[Method[TileBoard]]:
    from pysolver.puzzles.tiles.explore.methods import METHODS

    return METHODS


PUZZLE = Puzzle(
    board_type=TileBoard,
    sides=range(1, MAX_SIZE + 1),
    problems=PROBLEMS,
    default_problem=12100,
    max_limit=20,
    apply=apply,
    search=search,
    describe=describe,
    notation=_notation,
    coach=_coach,
    recipe=_recipe,
    cases=_cases,
    mistakes=_mistakes,
    tracer=_tracer,
    methods=_methods,
)
