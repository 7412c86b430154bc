"""Whether a program that fails its problem solves another one, and was given the wrong number."""

from collections.abc import Iterable

from pysolver.engine.check.judging import Test, judge_answer
from pysolver.engine.check.session import Case, Session
from pysolver.engine.solve import solving
from pysolver.model.problem import Problem
from pysolver.model.puzzle import AnyPuzzle
from pysolver.model.runs import Hosted

BOARDS_TO_FIT = 24
"""Each test set tells its problem from the others of its puzzle within this many boards."""
BOARDS_TO_READ = 6
"""A program for the other puzzle may be wrong too. It is enough that it gets half of these."""


def fitting_problem(
    session: Session, failure: Case, puzzles: Iterable[AnyPuzzle], until: float
) -> Hosted[Problem | None]:
    board = failure.test.board
    for problem in session.puzzle.problems if failure.run.ending == "exited" else ():
        solution = yield from solving(session.puzzle, board, problem)
        if judge_answer(session.puzzle, board, solution, failure.run.output):
            continue
        right = yield from _count_right(session, session.puzzle, problem, BOARDS_TO_FIT, until)
        if right == BOARDS_TO_FIT:
            return problem
    if any(not case.is_wrong for case in session.record.values()):
        return None
    for puzzle in puzzles:
        if puzzle is not session.puzzle and "check" in puzzle.tools:
            usual = next(each for each in puzzle.problems if each.number == puzzle.default_problem)
            for problem in puzzle.problems:
                right = yield from _count_right(session, puzzle, problem, BOARDS_TO_FIT, until)
                if right == BOARDS_TO_FIT:
                    return problem
            half = BOARDS_TO_READ // 2
            right = yield from _count_right(session, puzzle, usual, BOARDS_TO_READ, until, half)
            if right >= half:
                return usual
    return None


def _count_right(
    session: Session,
    puzzle: AnyPuzzle,
    problem: Problem,
    boards: int,
    until: float,
    misses: int = 0,
) -> Hosted[int]:
    """Of the problem's first tests. It gives up after more than `misses` wrong ones."""
    other = Session(puzzle, problem, session.program, session.budget)
    other.phase, other.slowest = "explaining", session.slowest
    right = 0
    for board in other.cases.test_set(problem)[:boards]:
        case = yield from other.attempt(Test(board), until)
        # With no miss allowed, a surplus line is one too: it may be another problem's route.
        right += not (case.is_wrong if misses else case.fault)
        if len(other.record) + len(other.slow) - right > misses:
            break
    return right
