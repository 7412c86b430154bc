"""What a check found, in words."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pysolver.engine.check.judging import Verdict
from pysolver.engine.check.matching import Match
from pysolver.engine.check.session import Case, Session
from pysolver.engine.check.timing import FASTER_RUNTIME_GAIN
from pysolver.engine.trace.diagnosis.slowness import Slowness
from pysolver.engine.trace.tracing import Trace
from pysolver.languages.language import CompileError
from pysolver.model.messages import Message
from pysolver.model.problem import Problem
from pysolver.model.runs import Run, RunWarning, WarningKind

Conclusion = Literal[
    Verdict, "right-here", "incomplete", "slow", "stopped", "unsupported", "other-puzzle"
]
"""The verdict, except that a check which found no failure says if it is short of acceptance."""

MAX_WARNINGS = 6
_UNDEFINED = "out-of-bounds", "missing-return"
"""What a program does after one of these is anybody's guess."""


class WordedWarning(NamedTuple):
    kind: WarningKind
    line: int | None
    message: Message


@dataclass
class Report:
    session: Session
    seed: int
    is_one_move: bool
    are_own_boards: bool
    case: Case | None = None
    """The failure; on the user's own boards, the last run even if it was right."""
    compile_error: CompileError | None = None
    interruption: Run | None = None
    """The run that the host could not do, or that the user stopped."""
    excused: Case | None = None
    slowness: Slowness = field(default_factory=Slowness)
    print_line: int | None = None
    match: Match | None = None
    fits: Problem | None = None
    """Another problem, which the program seems to solve."""
    trace: Trace = field(default_factory=Trace)

    @property
    def failure(self) -> Case | None:
        return self.case if self.case and self.case.fault else None

    @property
    def verdict(self) -> Verdict:
        if self.compile_error:
            return "compile-error"
        return self.case.fault.verdict if self.case and self.case.fault else "passed"

    @property
    def is_for_other_puzzle(self) -> bool:
        return self.fits is not None and self.fits.puzzle != self.session.puzzle.name

    @property
    def is_over_limit(self) -> bool:
        return self.session.slowest > self.session.timing.limit_here

    @property
    def conclusion(self) -> Conclusion:
        session, ending = self.session, self.interruption and self.interruption.ending
        if self.verdict != "passed":
            return "other-puzzle" if self.is_for_other_puzzle else self.verdict
        if ending == "unsupported":
            return "unsupported"
        if self.is_over_limit or (self.excused and not session.passed):
            return "slow"
        if not session.tests or len(session.passed) < len(session.tests):
            return "stopped" if ending else "incomplete"
        return "right-here" if self.are_own_boards else "passed"

    @property
    def is_incomplete(self) -> bool:
        return self.verdict == "passed" and self.conclusion not in ("passed", "right-here")

    @property
    def headline(self) -> Message:
        problem = (
            self.fits.number
            if self.fits and self.is_for_other_puzzle
            else self.session.problem.number
        )
        subject = Message(
            "check.subject-move" if self.is_one_move else "check.subject", problem=problem
        )
        return Message(f"conclusion.{self.conclusion}", subject=subject, problem=problem)

    @property
    def summary(self) -> Message:
        session, conclusion = self.session, self.conclusion
        if error := self.compile_error:
            first = next((each for each in error.diagnostics if each.severity == "error"), None)
            text = first.text if first else "?"
            # Clang's suggestions end in a question mark.
            return error.advice or Message(
                "check.compiler-says", text=text + "." * (text[-1:] != "?")
            )
        if conclusion == "other-puzzle":
            return Message("check.other-puzzle", problem=session.problem.number)
        if self.case and self.case.fault:
            return self.plain_cause or self._timed_out(self.case) or self.case.fault.message
        if self.interruption and conclusion == "unsupported":
            return Message(self.interruption.cause or "check.unsupported")
        times: dict[str, int | str] = {
            "seconds": _seconds(session.slowest),
            "limit": session.timing.judges_limit,
        }
        if conclusion == "slow":
            faster = session.program.language.faster_runtime
            key = "check.needs-faster" if faster else "check.over-limit"
            return Message(key if self.is_over_limit else "check.excused", runtime=faster, **times)
        passed, more = len(session.passed), session.tested - len(session.passed)
        return Message(
            f"check.{conclusion}", count=passed, tests=len(session.tests), more=more, **times
        )

    @property
    def line(self) -> int | None:
        """The one that the summary is about."""
        if self.compile_error:
            errors = self.compile_error.diagnostics
            return next(
                (each.line for each in errors if each.severity == "error" and each.line), None
            )
        if not (failure := self.failure):
            return self.interruption and self.interruption.line
        if self.is_for_other_puzzle or not failure.fault:
            return None
        if cause := self.plain_cause:
            is_file = cause.key == "fault.writes-file"
            return self._file_line() if is_file else self.session.program.line_of(_OWN_INPUT)
        if failure.fault.is_surplus:
            return self.print_line
        is_late = failure.run.ending in ("timed-out", "flooded", "out-of-memory")
        return self.slowness.line if is_late and self.slowness.line else failure.run.line

    @property
    def first_line(self) -> int | None:
        """The one to look at first."""
        error = self.trace.error
        return error.lines[0] if error and error.lines else self.line

    @property
    def plain_cause(self) -> Message | None:
        """One that makes the program's search beside the point."""
        run = self.failure and self.failure.is_wrong and self.failure.run
        if not run or run.ending != "exited":
            return None
        if not run.output.strip() and self._file_line():
            return Message("fault.writes-file")
        reads_file = any(each["kind"] == "reads-file" for each in self.session.program.warnings)
        return None if run.has_read or reads_file else Message("fault.reads-nothing")

    @property
    def cause(self) -> Message:
        """The same for programs that fail in the same way."""
        if self.match:
            return Message(f"{self.session.puzzle.name}.mistake.{self.match.mistake.name}")
        if self.trace.error:
            return Message(f"trace.kind.{self.trace.error.kind}")
        if self.failure and self.failure.fault and self.failure.fault.is_surplus:
            return Message("check.cause-surplus")
        return Message(f"check.short-{self.conclusion}")

    @property
    def notes(self) -> list[Message]:
        session, failure = self.session, self.failure
        notes = []
        if self.fits and not self.is_for_other_puzzle:
            notes.append(Message("check.fits", problem=self.fits.number))
        is_slow = self.conclusion in ("slow", "incomplete", "time-limit", "memory-limit")
        if self.slowness.reason and (is_slow or (failure and failure.run.ending == "flooded")):
            notes.append(self.slowness.reason)
        if (
            self.conclusion == "slow"
            and self.is_over_limit
            and session.program.language.faster_runtime
        ):
            notes.append(Message("check.try-faster", problem=session.problem.number))
        if failure and failure.fault and not self.is_for_other_puzzle:
            notes += [failure.fault.aside] if failure.fault.aside else []
            if self.print_line and not failure.fault.is_surplus:
                notes.append(Message("check.debug-print", line=self.print_line))
            notes += self._faster_runtime_note(failure)
        shown = self.case or self.excused
        return notes + (
            shown.test.board.judge_objections() if shown and self.are_own_boards else []
        )

    @property
    def warnings(self) -> list[WordedWarning]:
        """Those of the failing run come first."""
        failing = self.failure.run.warnings if self.failure and self.failure.is_wrong else ()
        every = [*failing, *self.session.warnings.values(), *self.session.program.warnings]
        found: dict[object, RunWarning] = {}
        for each in every if not self.is_for_other_puzzle else ():
            found.setdefault((each["kind"], each["line"]), each)
        # Later bad indices follow from the first, and all of them from a wrong move before them.
        has_cause = self.trace.error and self.trace.error.got
        first = (
            None
            if has_cause
            else next((each for each in failing if each["kind"] in _UNDEFINED), None)
        )
        return [_worded(each, each is first, bool(failing)) for each in found.values()][
            :MAX_WARNINGS
        ]

    def _timed_out(self, case: Case) -> Message | None:
        if case.run.ending != "timed-out":
            return None
        cells, limit = case.test.board.cells(), self.session.timing.judges_limit
        return Message(
            "fault.never-ends" if self.slowness.is_endless else "fault.too-slow",
            rows=len(cells),
            columns=len(cells[0]),
            seconds=round(case.run.seconds),
            limit=limit,
        )

    def _faster_runtime_note(self, failure: Case) -> list[Message]:
        timing, faster = self.session.timing, self.session.program.language.faster_runtime
        is_open = timing.longest < FASTER_RUNTIME_GAIN * timing.limit_here / 2 + 1
        is_slow = failure.run.ending == "timed-out" and not self.slowness.is_endless
        return (
            [Message("check.faster-may-help", runtime=faster)]
            if faster and is_open and is_slow
            else []
        )

    def _file_line(self) -> int | None:
        return self.session.program.line_of(self.session.program.language.writes_file)


_OWN_INPUT = r"\b(StringIO|StringReader|ByteArrayInputStream|i?stringstream)\s*(\w+\s*)?\("


def _worded(warning: RunWarning, is_cause: bool, has_failed: bool) -> WordedWarning:
    kind, line = warning["kind"], warning["line"]
    message = Message(f"warning.{kind}", detail=warning.get("detail", ""))
    if line:
        message = Message("warning.at-line", line=line, warning=message)
    if is_cause or (kind in _UNDEFINED and not has_failed):
        message = Message("warning.cause" if is_cause else "warning.risk", warning=message)
    return WordedWarning(kind, line, message)


def _seconds(seconds: float) -> str:
    return f"{seconds:.0f}" if seconds >= 10 else f"{max(seconds, 0.01):.2f}"
