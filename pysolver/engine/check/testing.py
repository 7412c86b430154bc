"""The fixed tests, then random boards, up to a failure that a fresh run has confirmed."""

import contextlib
from collections.abc import Iterator, Sequence
from itertools import count, pairwise

from pysolver.engine.check.judging import Test
from pysolver.engine.check.session import PATIENCE, Case, OutOfTime, Session
from pysolver.engine.check.shrinking import shrink
from pysolver.engine.trace.diagnosis.slowness import Slowness
from pysolver.engine.trace.tracing import Tracing
from pysolver.model.board import MOVES
from pysolver.model.runs import Hosted, Upcoming

HUNT_UNTIL = 0.8
"""The rest of the time is kept for shrinking and explaining."""
HANG_SHARE, HANG_PATIENCE = 0.2, 0.25
"""For making a board that hangs smaller, at a time-out for each try."""
SLOW_TESTS_PUT_OFF = 3
"""A slow test waits its turn, since a wrong answer on a later one is quicker found and mended."""
BOARDS_PER_SWEEP = 12
TURNS_PER_BOARD = 4
"""With fewer, making boards takes most of a hunt. With all seven, a slip is found later."""
TURNED_CELLS = 100


class Testing:
    def __init__(self, session: Session, tracing: Tracing | None, is_own: bool) -> None:
        """`is_own` says that the tests are the user's boards, which are not made simpler."""
        self.session = session
        self.tracing = tracing
        self.is_own = is_own
        self.failure: Case | None = None
        """The worst so far. Surplus output ends nothing, as it may hide a wrong answer."""
        self.slowness = Slowness()
        self.excused: Case | None = None
        """A time-out on a board that the judge would not send."""

    @property
    def is_over(self) -> bool:
        return self.failure is not None and self.failure.is_wrong

    def run_tests(self, tests: Sequence[Test]) -> Hosted[None]:
        """Only the program's own time ends these early, so a busy computer drops none."""
        session = self.session
        for test in tests:
            session.phase = "testing"
            is_spent = session.own_seconds >= HUNT_UNTIL * session.budget.seconds
            if self.is_over or self._has_run_enough() or (is_spent and session.record):
                break
            yield from self._follow((yield from session.attempt(test)))
            if len(session.slow) >= SLOW_TESTS_PUT_OFF:
                yield from self._settle_slow()
        yield from self._settle_slow()

    def hunt(self, is_one_move: bool) -> Hosted[None]:
        session = self.session
        # Some repeat, so more are drawn than may be run.
        drawn = zip(self._random_tests(is_one_move), range(2 * session.budget.boards), strict=False)
        new = (
            test
            for test, _ in drawn
            if test not in session.record and not test.board.judge_objections()
        )
        with contextlib.suppress(OutOfTime):
            for test, following in () if self.is_over else pairwise(new):
                session.phase = "hunting"
                if self.is_over or self._has_run_enough():
                    break
                yield Upcoming(str(following))
                yield from self._follow((yield from session.attempt(test, HUNT_UNTIL)))
                yield from self._settle_slow()

    def _has_run_enough(self) -> bool:
        return len(self.session.record) >= self.session.budget.boards

    def _random_tests(self, is_one_move: bool) -> Iterator[Test]:
        session = self.session
        for index in count():
            # Each sweep lingers on small boards, and ends on the largest.
            scale = (index % BOARDS_PER_SWEEP / (BOARDS_PER_SWEEP - 1)) ** 2
            board = session.cases.random(session.rng, session.problem, scale)
            if is_one_move:
                yield from (Test(board, move) for move in MOVES)
                continue
            yield Test(board)
            # A hard board costs more to find than to run, and turned, it tests other directions.
            is_small = session.cells(Test(board)) <= TURNED_CELLS
            turns = session.cases.mirrors(board)[1:] if is_small else []
            yield from map(Test, session.rng.sample(turns, min(len(turns), TURNS_PER_BOARD)))

    def _follow(self, case: Case) -> Hosted[None]:
        if case.fault and case.run.ending != "timed-out" and (case.is_wrong or not self.failure):
            self.failure = (yield from self.session.confirm(case)) or self.failure

    def _settle_slow(self) -> Hosted[None]:
        """Gives the slow tests their full time, until one runs out of it or the check does."""
        session = self.session
        is_first = session.slowest <= session.timing.limit_here
        while session.slow and not self.is_over and (is_first or session.budget.spent < 1):
            session.phase = "timing"
            case = min(session.slow.values(), key=lambda each: session.cells(each.test))
            case = yield from self._explained(case)
            yield from self._give_full_time(case.test)
            is_first = False
        session.slow.clear()

    def _explained(self, case: Case) -> Hosted[Case]:
        """The smallest board that is seen to hang in the same way, or else this one."""
        session = self.session
        if not self.tracing or session.slowest > PATIENCE:  # It has ended late before.
            return case
        yield session.status()
        self.slowness = yield from self.tracing.slowness(*case.test)
        if self.slowness.is_endless and not self.is_own:
            smallest = yield from shrink(
                session, case, session.budget.spent + HANG_SHARE, HANG_PATIENCE
            )
            if (
                smallest is not case
                and (yield from self.tracing.slowness(*smallest.test)).is_endless
            ):
                return smallest
        return case

    def _give_full_time(self, test: Test) -> Hosted[None]:
        session, timing = self.session, self.session.timing
        seconds = timing.allowance if self.slowness.is_endless else timing.longest
        largest = max(session.tests, key=session.cells)
        is_far_larger = session.cells(largest) > TURNED_CELLS and largest not in session.record
        # What only a faster runtime could save on a small board, none can on one of 400 cells.
        for each in dict.fromkeys(
            [largest, test] if seconds > timing.allowance and is_far_larger else [test]
        ):
            case = yield from session.run(each, seconds, fresh=True)
            session.keep(case)
            if case.run.ending == "timed-out" and each.board.judge_objections():
                self.excused = session.slow.pop(each)
            elif case.fault and (case.is_wrong or not self.failure):
                self.failure = case
                return
