"""The operations behind the Search tab."""

from collections.abc import Generator, Sequence
from typing import TypedDict

from pysolver.bridge.wire import Setup, open_setup
from pysolver.engine.explore.answer import LessonAnswer, flawed_answer, right_answer
from pysolver.engine.explore.pseudocode import CodeLine, pseudocode
from pysolver.engine.explore.recording import Recording, SearchEdge
from pysolver.engine.solve import Solution, conclude, searching, solving
from pysolver.model.search import Layer, Progress
from pysolver.registry import PUZZLES


def methods(puzzle: str) -> list[str]:
    return [method.name for method in PUZZLES[puzzle].methods()]


class Lesson(TypedDict):
    code: list[CodeLine]
    newestFirst: bool
    limit: int | None
    edges: list[SearchEdge]
    scores: list[int] | None
    """Of each state, if the search keeps the best."""
    answer: LessonAnswer | None
    """None if the search is too long to record whole."""
    counterexample: Setup | None


def lesson(setup: Setup, method: str) -> Generator[Progress, None, Lesson]:
    """A plain search, move by move. `method` is one of `methods`."""
    puzzle, board, problem = open_setup(setup)
    right = puzzle.methods()[0]
    chosen = next(each for each in puzzle.methods() if each.name == method)
    recording = Recording(chosen, board, problem)
    answer = None
    if recording.is_whole:
        solution = yield from solving(puzzle, board, problem)
        answer = (right_answer if chosen is right else flawed_answer)(recording, solution)
    example = chosen.counterexample
    return {
        "code": pseudocode(chosen, right, problem.limit),
        "newestFirst": chosen.newest_first,
        "limit": problem.limit,
        "edges": recording.edges,
        "scores": list(map(chosen.score, recording.positions)) if chosen.score else None,
        "answer": answer,
        "counterexample": example
        and Setup(
            puzzle=puzzle.name, cells=example.cells(), problem=puzzle.default_problem, limit=None
        ),
    }


class Exploration(TypedDict):
    solution: Solution
    layers: Sequence[Layer]


def explore(setup: Setup) -> Generator[Progress, None, Exploration]:
    """The counters of the solver's own search."""
    puzzle, board, problem = open_setup(setup)
    result = yield from searching(puzzle, board, problem.limit)
    return {"solution": conclude(puzzle, problem, result), "layers": result.layers}
