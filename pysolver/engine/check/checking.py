"""The whole sequence of a check, for the page and the command alike."""

import contextlib
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from pysolver.engine.check.fitting import fitting_problem
from pysolver.engine.check.judging import Test, printed_answer
from pysolver.engine.check.matching import match_mistake
from pysolver.engine.check.one_move import move_tests, printed_board
from pysolver.engine.check.report import Report
from pysolver.engine.check.session import Budget, Case, OutOfTime, Session
from pysolver.engine.check.shrinking import shrink
from pysolver.engine.check.testing import Testing
from pysolver.engine.trace.diagnosis.first_error import FirstError
from pysolver.engine.trace.tracing import Trace, Tracing
from pysolver.languages.language import CompileError, Interrupted, Program
from pysolver.model.board import MOVES, Board
from pysolver.model.problem import Problem
from pysolver.model.puzzle import AnyPuzzle
from pysolver.model.runs import Hosted

Part = Literal["whole", "move"]

SHRINK_UNTIL = 0.9
LEAST_SHARE = 0.1
"""Of the time, for shrinking and again for explaining, however late the failure came."""
RIGHT_MOVES_WATCHED = 12


class Settings(NamedTuple):
    """What is to be checked, and how."""

    puzzle: AnyPuzzle
    problem: Problem
    budget: Budget
    seed: int = 0
    part: Part = "whole"
    own_boards: Sequence[Board] = ()
    """To run in place of the tests and the hunt."""
    first: Sequence[Board] = ()
    """To run before the tests, such as the boards that failed last time."""
    passed: int = 0
    """How many of the tests an earlier check has got through."""
    wants_debugger: bool = False


def checking(settings: Settings, program: Program, puzzles: Iterable[AnyPuzzle]) -> Hosted[Report]:
    """The report is yielded once its verdict is final, and returned with the first error too.

    The program may turn out to be for another of `puzzles`.
    """
    session = Session(settings.puzzle, settings.problem, program, settings.budget, settings.seed)
    report = Report(session, settings.seed, settings.part == "move", bool(settings.own_boards))
    can_trace = "trace" in settings.puzzle.tools
    tracing = Tracing(settings.puzzle, program, session.timing.allowance) if can_trace else None
    try:
        yield session.status()
        yield from program.compile()
        settings.budget.started = settings.budget.clock()
        yield from _judge(settings, report, tracing)
        if failure := report.failure:
            yield from _explain(report, failure, puzzles)
        if tracing and report.failure and not report.is_for_other_puzzle:
            yield report
            session.phase = "watching"
            yield session.status()
            yield from _trace(settings, report, report.failure, tracing)
    except CompileError as error:
        report.compile_error = error
    except Interrupted as interruption:
        report.interruption = interruption.run
    return report


def _judge(settings: Settings, report: Report, tracing: Tracing | None) -> Hosted[None]:
    session, is_one_move = report.session, report.is_one_move

    def tests_of(boards: Iterable[Board]) -> list[Test]:
        return [Test(board, move) for board in boards for move in (MOVES if is_one_move else [""])]

    fixed = (
        move_tests(settings.puzzle)
        if is_one_move
        else tests_of(session.cases.test_set(settings.problem))
    )
    session.tests = list(dict.fromkeys(tests_of(settings.own_boards) or fixed))
    session.passed = set(session.tests[: settings.passed])
    testing = Testing(session, tracing, report.are_own_boards)
    try:
        yield from testing.run_tests([*tests_of(settings.first), *session.tests[settings.passed :]])
        if not (report.are_own_boards or report.is_over_limit):
            yield from testing.hunt(is_one_move)
    finally:
        last = session.record.get(session.tests[-1]) if report.are_own_boards else None
        report.case = testing.failure or last
        report.slowness, report.excused = testing.slowness, testing.excused
    failure = testing.failure
    if failure and not report.are_own_boards and failure.run.ending in ("exited", "crashed"):
        simplest = yield from shrink(
            session, failure, settings.budget.until(SHRINK_UNTIL, LEAST_SHARE)
        )
        if simplest is not failure:
            report.case = (yield from session.confirm(simplest)) or failure


def _explain(report: Report, failure: Case, puzzles: Iterable[AnyPuzzle]) -> Hosted[None]:
    session = report.session
    session.phase = "explaining"
    # A program that ran into a limit would do so on each further board, which takes seconds.
    if failure.solution and failure.run.ending in ("exited", "crashed"):
        until = session.budget.until(1, LEAST_SHARE)
        with contextlib.suppress(OutOfTime):
            report.fits = yield from fitting_problem(session, failure, puzzles, until)
            if not report.is_for_other_puzzle:
                report.match = yield from match_mistake(session, failure, until)
    is_too_large = failure.fault and failure.fault.verdict == "memory-limit"
    if failure.is_wrong and not (report.is_for_other_puzzle or is_too_large):
        run = yield from session.program.diagnose(str(failure.test), failure.run)
        report.case = failure._replace(run=run)


def _trace(settings: Settings, report: Report, failure: Case, tracing: Tracing) -> Hosted[None]:
    assert failure.fault
    (board, move), run = failure.test, failure.run
    if failure.fault.is_printing:
        report.print_line = yield from tracing.debug_print(board, move)
    if run.ending in ("flooded", "out-of-memory") and not report.slowness.reason:
        report.slowness = yield from tracing.slowness(board, move)
    if not failure.is_wrong or report.plain_cause or failure.fault.message.key == "fault.too-large":
        return
    if failure.solution:
        solution, wants_debugger = failure.solution, settings.wants_debugger
        report.trace = yield from tracing.first_error(
            board, solution, run, printed_answer, wants_debugger
        )
    elif failure.fault.message.key == "fault.wrong-row":
        got = printed_board(settings.puzzle, board, run.output)
        if got and got != settings.puzzle.apply(board, move).after:
            right = [case.test for case in report.session.record.values() if not case.fault]
            report.trace = yield from tracing.wrong_single_move(
                board, move, got, right[-RIGHT_MOVES_WATCHED:]
            )
        else:  # Its pieces are right, or cannot be made out.
            report.trace = Trace(
                FirstError("wrong-move", failure.fault.message, [], board, board, move)
            )
