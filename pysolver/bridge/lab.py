"""The operations behind Generate, Play and Search."""

from collections.abc import Generator
from random import Random

from pysolver.bridge.wire import board_of, problem_of
from pysolver.generating import Nearest, generating, shortfall
from pysolver.messages import Json
from pysolver.playing import Game
from pysolver.problems import find_problem
from pysolver.puzzles import PUZZLES
from pysolver.searching import Progress
from pysolver.solving import conclude, searching

Job = Generator[Progress, None, Json]


def generate(
    problem: int, moves: int, size: list[int], seed: int
) -> Generator[Nearest, None, Json]:
    nearest = yield from generating(find_problem(problem), moves, (size[0], size[1]), Random(seed))
    is_met = nearest.board is not None and nearest.moves == moves
    return {"cells": nearest.board, "shortfall": None if is_met else shortfall(nearest, moves)}


def _game(setup: Json, moves: str) -> Game:
    return Game(board_of(setup), problem_of(setup), moves)


def move(setup: Json, moves: str, move: str) -> Json:
    return {"step": _game(setup, moves).play(move)}


def standing(setup: Json, moves: str) -> Job:
    return (yield from _game(setup, moves).standing())._asdict()


def hint(setup: Json, moves: str) -> Job:
    return {"move": (yield from _game(setup, moves).hint())}


def options(setup: Json, moves: str) -> Job:
    found = yield from _game(setup, moves).options()
    return {"options": [option._asdict() for option in found]}


def explore(setup: Json) -> Job:
    board, problem = board_of(setup), problem_of(setup)
    finding = yield from searching(board, problem.limit)
    return {
        "solution": conclude(problem, finding),
        "layers": [layer._asdict() for layer in finding.layers],
        "graph": PUZZLES[board.puzzle].part("coach").COACH.graph(board, finding),
    }
