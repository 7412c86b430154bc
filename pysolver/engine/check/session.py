"""Runs the program on one test at a time, and keeps the record and the time."""

import time
from collections.abc import Callable
from random import Random
from typing import Literal, NamedTuple

from pysolver.engine.check.judging import Fault, Test, judge_answer, judge_ending, printed_answer
from pysolver.engine.check.one_move import board_after, judge_board
from pysolver.engine.check.timing import Timing
from pysolver.engine.solve import Solution, solving
from pysolver.languages.language import Interrupted, Program
from pysolver.model.errors import UsageError
from pysolver.model.messages import Message
from pysolver.model.problem import Problem
from pysolver.model.puzzle import AnyPuzzle
from pysolver.model.runs import STACK_OVERFLOW, Hosted, Run, RunWarning

Phase = Literal[
    "compiling", "testing", "hunting", "timing", "shrinking", "confirming", "explaining", "watching"
]

DEFAULT_SECONDS = 20.0
CLASS_SECONDS, CLASS_BOARDS = 5.0, 300
"""For each of several programs. The fixed tests take a typical one less."""
DEFAULT_BOARDS = 3000
PATIENCE = 2.0
"""The least seconds that a run is waited for."""


class Status(NamedTuple):
    """Yielded before each request to the host, for it to show."""

    phase: Phase
    tested: int
    passed: int
    tests: int
    """How many of the fixed tests have been passed, and how many there are."""
    share: float = 0
    """Of the boards or of the time, whichever is further gone."""

    @property
    def message(self) -> Message:
        counts = {"tested": self.tested, "passed": self.passed, "tests": self.tests}
        return Message(f"phase.{self.phase}", **counts)


class Case(NamedTuple):
    test: Test
    expected: str
    solution: Solution | None
    """None for a single move."""
    run: Run
    fault: Fault | None

    @property
    def is_wrong(self) -> bool:
        """Whether it would fail even without its surplus output."""
        return self.fault is not None and not self.fault.is_surplus

    @property
    def moves(self) -> str:
        """The right ones."""
        return self.solution.moves if self.solution else self.test.move

    @property
    def answer(self) -> int | None:
        return (
            self.solution.answer
            if self.solution and not self.is_wrong
            else printed_answer(self.run)
        )


class OutOfTime(Exception):
    """This part of the check has used its share."""


class Budget:
    """What one check may spend."""

    def __init__(
        self,
        seconds: float = DEFAULT_SECONDS,
        boards: int = DEFAULT_BOARDS,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        if not seconds > 0 or boards < 1:
            raise UsageError(Message("check.no-budget"))
        self.seconds = seconds
        self.boards = boards
        self.clock = clock
        self.started = clock()

    @property
    def spent(self) -> float:
        """The share of the time that is gone."""
        return (self.clock() - self.started) / self.seconds

    def until(self, share: float, at_least: float) -> float:
        """When a part has to end. If those before it ran late, it still gets a share of its own."""
        return max(share, self.spent + at_least)


class Session:
    def __init__(
        self, puzzle: AnyPuzzle, problem: Problem, program: Program, budget: Budget, seed: int = 0
    ) -> None:
        self.puzzle = puzzle
        self.problem = problem
        self.program = program
        self.budget = budget
        self.cases = puzzle.cases()
        self.timing = Timing(program.language, self.cases.judges_seconds, program.host.in_page)
        self.rng = Random(seed)
        self.phase: Phase = "compiling"
        self.tests: list[Test] = []
        """The fixed ones."""
        self.passed: set[Test] = set()
        """Those of them that the program has passed."""
        self.record: dict[Test, Case] = {}
        """The tests on which the program has been judged."""
        self.slow: dict[Test, Case] = {}
        """The tests on which it was not waited for."""
        self.warnings: dict[tuple[str, int | None], RunWarning] = {}
        self.slowest = 0.0
        self.own_seconds = 0.0
        """All that the program has taken, which is no more on a busy computer."""

    def status(self) -> Status:
        share = min(max(self.tested / self.budget.boards, self.budget.spent), 1)
        return Status(self.phase, self.tested, len(self.passed), len(self.tests), share)

    @property
    def tested(self) -> int:
        return len(self.record) + len(self.passed.difference(self.record))

    def cells(self, test: Test) -> int:
        return self.cases.weight(test.board)[0]

    def attempt(
        self, test: Test, until: float | None = None, least: float = PATIENCE
    ) -> Hosted[Case]:
        """Runs the program once, if it has not been. Raises `OutOfTime` once `spent` is `until`."""
        if known := self.record.get(test) or self.slow.get(test):
            return known
        patience = self.timing.patience(least, self.slowest)
        left = patience if until is None else (until - self.budget.spent) * self.budget.seconds
        if left <= 0:
            raise OutOfTime
        case = yield from self.run(test, min(patience, left))
        if case.run.ending == "timed-out" and left < patience:
            raise OutOfTime
        self.keep(case)
        return case

    def confirm(self, case: Case) -> Hosted[Case | None]:
        """The same failure in a fresh interpreter, or None."""
        phase, self.phase = self.phase, "confirming"
        again = yield from self.run(case.test, self.timing.allowance, fresh=True)
        self.phase = phase
        self.keep(again)
        return again if again.fault and again.run.ending != "timed-out" else None

    def run(self, test: Test, seconds: float, fresh: bool = False) -> Hosted[Case]:
        solution = (
            None if test.move else (yield from solving(self.puzzle, test.board, self.problem))
        )
        yield self.status()
        asked = self.budget.clock()
        run = yield from self.program.run(str(test), seconds, fresh)
        if fresh and self.timing.in_page and run.ending != "timed-out":
            # Starting Python anew takes seconds there, which are not the program's.
            self.budget.started += max(0, self.budget.clock() - asked - run.seconds)
        for warning in run.warnings:
            self.warnings.setdefault((warning["kind"], warning["line"]), warning)
        # A browser's stack is small. Recursion that fits it on other boards has run away here.
        if run.cause == STACK_OVERFLOW and self.timing.in_page and not self.record:
            run = run._replace(ending="unsupported", cause="check.too-deep")
        if run.ending in ("unsupported", "stopped"):
            raise Interrupted(run)
        self.own_seconds += min(run.seconds, seconds)
        if run.ending == "exited":
            self.slowest = max(self.slowest, run.seconds)
        if solution:
            fault = judge_ending(run) or judge_answer(self.puzzle, test.board, solution, run.output)
            return Case(test, str(solution), solution, run, fault)
        expected = board_after(self.puzzle, test)
        return Case(
            test, expected, None, run, judge_ending(run) or judge_board(expected, run.output)
        )

    def keep(self, case: Case) -> None:
        is_slow = case.run.ending == "timed-out"
        (self.record if is_slow else self.slow).pop(case.test, None)
        (self.slow if is_slow else self.record)[case.test] = case
        if not case.fault and self.phase != "hunting" and case.test in self.tests:
            self.passed.add(case.test)
