"""The red and blue marble escape."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pysolver.model.puzzle import Puzzle
from pysolver.puzzles.marbles.board import SIDES, MarbleBoard
from pysolver.puzzles.marbles.problems import PROBLEMS
from pysolver.puzzles.marbles.rules import apply, describe
from pysolver.puzzles.marbles.search import search

if TYPE_CHECKING:
    from pysolver.model.cases import Cases
    from pysolver.model.coach import Coach
    from pysolver.model.lesson import Method
    from pysolver.model.mistakes import Mistake
    from pysolver.model.notation import Notation
    from pysolver.model.recipe import Recipe
    from pysolver.model.tracer import Tracer


def _notation() -> Notation:
    from pysolver.puzzles.marbles.reading.notation import NOTATION

    return NOTATION


def _coach() -> Coach[MarbleBoard]:
    from pysolver.puzzles.marbles.play.coach import COACH

    return COACH


def _recipe() -> Recipe[MarbleBoard]:
    from pysolver.puzzles.marbles.play.generator import RECIPE

    return RECIPE


def _cases() -> Cases[MarbleBoard]:
    from pysolver.puzzles.marbles.check.cases import CASES

    return CASES


def _mistakes() -> list[Mistake]:
    from pysolver.puzzles.marbles.check.mistakes import MISTAKES

    return MISTAKES


def _tracer() -> Tracer[MarbleBoard]:
    from pysolver.puzzles.marbles.trace.tracer import TRACER

    return TRACER


def _methods() -> list[Method[MarbleBoard]]:
    from pysolver.puzzles.marbles.explore.methods import METHODS

    return METHODS


PUZZLE = Puzzle(
    board_type=MarbleBoard,
    sides=SIDES,
    problems=PROBLEMS,
    default_problem=13460,
    max_limit=None,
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
