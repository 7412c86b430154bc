"""The puzzles by name, and their problems by number. A new puzzle is one more entry here."""

from pysolver.engine.solve import with_limit
from pysolver.model.errors import UsageError
from pysolver.model.messages import Message
from pysolver.model.problem import Problem
from pysolver.model.puzzle import AnyPuzzle
from pysolver.puzzles import marbles, tiles

# The reader asks them in this order: `5 6` above a row of walls is a size, not two tiles.
_LISTED: list[AnyPuzzle] = [marbles.PUZZLE, tiles.PUZZLE]

PUZZLES = {puzzle.name: puzzle for puzzle in _LISTED}
PROBLEMS = {
    problem.number: problem
    for puzzle in sorted(_LISTED, key=lambda puzzle: puzzle.default_problem)
    for problem in puzzle.problems
}


def find_problem(number: int) -> Problem:
    if number not in PROBLEMS:
        known = ", ".join(map(str, PROBLEMS))
        raise UsageError(Message("usage.unknown-problem", problem=repr(number), known=known))
    return PROBLEMS[number]


def choose_problem(
    puzzle: AnyPuzzle, number: int | None = None, limit: int | None = None
) -> Problem:
    """The problem to solve on a board of this puzzle, with the limit that applies."""
    problem = find_problem(puzzle.default_problem if number is None else number)
    if problem.puzzle != puzzle.name:
        wanted = Message(f"{problem.puzzle}.name")
        given = Message(f"{puzzle.name}.name")
        raise UsageError(
            Message("usage.other-puzzle", problem=problem.number, wanted=wanted, given=given)
        )
    return with_limit(puzzle, problem, limit)
