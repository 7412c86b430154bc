"""The operations behind the Play tab."""

from typing import Any, TypedDict

from pysolver.bridge.wire import Setup, open_setup
from pysolver.engine.play import advice
from pysolver.engine.play import standing as scoring
from pysolver.engine.play.advice import Hint, Option
from pysolver.engine.play.game import Game, Thinking
from pysolver.engine.play.standing import Help, Standing
from pysolver.model.board import Step


class Played(TypedDict):
    step: Step[Any]


def move(setup: Setup, moves: str, move: str) -> Played:
    return {"step": _game(setup, moves).play(move)}


def standing(
    setup: Setup,
    moves: str,
    hints: int = 0,
    used_solver: bool = False,
    is_secret: bool = False,
    given: int = 0,
) -> Thinking[Standing]:
    return scoring.standing(_game(setup, moves), Help(hints, used_solver), is_secret, given)


def claim(setup: Setup, hints: int, used_solver: bool) -> Thinking[Standing]:
    return scoring.claim(_game(setup, ""), Help(hints, used_solver))


def hint(setup: Setup, moves: str) -> Thinking[Hint]:
    return advice.hint(_game(setup, moves))


class Options(TypedDict):
    options: list[Option]


def options(setup: Setup, moves: str) -> Thinking[Options]:
    return {"options": (yield from advice.options(_game(setup, moves)))}


def _game(setup: Setup, moves: str) -> Game:
    return Game(*open_setup(setup), moves)
