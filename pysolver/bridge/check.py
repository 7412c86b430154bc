"""The operations behind the Check tab."""

from collections.abc import Generator, Sequence
from itertools import takewhile
from typing import NamedTuple, NotRequired, TypedDict

from pysolver.bridge.wire import Question
from pysolver.engine.check.checking import Part, Settings, checking
from pysolver.engine.check.divergence import Divergence, diverge
from pysolver.engine.check.judging import Test, Verdict
from pysolver.engine.check.matching import Match
from pysolver.engine.check.one_move import board_after
from pysolver.engine.check.report import Conclusion, Report, WordedWarning
from pysolver.engine.check.session import (
    CLASS_BOARDS,
    CLASS_SECONDS,
    DEFAULT_BOARDS,
    DEFAULT_SECONDS,
    Budget,
    Case,
    Phase,
    Status,
)
from pysolver.engine.solve import solving
from pysolver.engine.trace.diagnosis.first_error import FirstError, Kind
from pysolver.engine.trace.wording.debugger import Debugger
from pysolver.engine.trace.wording.playback import Playback
from pysolver.languages.language import Diagnostic
from pysolver.languages.list import LANGUAGES
from pysolver.model.board import Board
from pysolver.model.messages import Message
from pysolver.model.runs import Compile, Compiled, Execute, Host, Run, Upcoming
from pysolver.model.search import Progress
from pysolver.registry import PUZZLES, find_problem

PAGE = Host(in_page=True, has_short_long=True)


class CaseJson(TypedDict):
    cells: Board
    input: str
    expected: str
    moves: str
    output: str
    errors: str


class MatchJson(TypedDict):
    name: str
    boards: int
    divergence: Divergence


class FirstErrorJson(TypedDict):
    kind: Kind
    lines: Sequence[int]
    message: Message
    before: Board | None
    playback: Playback | None


class ReportJson(TypedDict):
    verdict: Verdict
    conclusion: Conclusion
    headline: Message
    summary: Message
    line: int | None
    cause: Message
    notes: list[Message]
    warnings: list[WordedWarning]
    diagnostics: Sequence[Diagnostic]
    log: str
    """What the compiler said, or what kept the program from running."""
    fits: int | None
    passed: int
    """How many of the tests it has passed, from the first on."""
    tests: int
    repeatsPositions: bool
    case: CaseJson | None
    match: MatchJson | None
    firstError: FirstErrorJson | None
    debugger: Debugger | None
    watched: Message | None
    printLine: str


class StatusJson(TypedDict):
    phase: Phase
    message: Message
    passed: int
    tests: int
    share: float


class Request(TypedDict):
    """One thing for the page to do: compile, run, or show a verdict that is now final."""

    status: StatusJson
    compile: NotRequired[Compile]
    execute: NotRequired[Execute]
    upcoming: NotRequired[str]
    """With `execute`: the input that is likely to come next, if any."""
    report: NotRequired[ReportJson]


class Shown(NamedTuple):
    """The reply to a report."""


def run(
    problem: int,
    part: Part,
    language: str,
    source: str,
    seed: int = 0,
    name: str = "",
    own: Sequence[list[list[str]]] = (),
    first: Sequence[list[list[str]]] = (),
    passed: int = 0,
    boards: int = DEFAULT_BOARDS,
    seconds: float = DEFAULT_SECONDS,
    several: bool = False,
) -> Generator[Progress | Question[Request], Compiled | Run | Shown | None, ReportJson]:
    """`name` is the file's, if it has one, and `several` says that it is one of a class."""
    chosen = find_problem(problem)
    puzzle = PUZZLES[chosen.puzzle]
    own_boards, first_boards = ([*map(puzzle.board_type.from_cells, each)] for each in (own, first))
    budget = Budget(CLASS_SECONDS, CLASS_BOARDS) if several else Budget(seconds, boards)
    settings = Settings(
        puzzle, chosen, budget, seed, part, own_boards, first_boards, passed, not several
    )
    spoken = next(each for each in LANGUAGES if each.name == language)
    job = checking(settings, spoken.program(spoken, source, name, PAGE), PUZZLES.values())
    status, upcoming, answer = Status("compiling", 0, 0, 0), "", None
    try:
        while True:
            event, answer = job.send(answer), None
            if isinstance(event, Status):
                status = event
            elif isinstance(event, Upcoming):
                upcoming = event.input
            elif isinstance(event, Execute):
                request: Request = {"status": _status_json(status), "execute": event}
                request["upcoming"], upcoming = upcoming, ""
                answer = yield Question(request, Run)
            elif isinstance(event, Compile):
                request = {"status": _status_json(status), "compile": event}
                answer = yield Question(request, Compiled)
            elif isinstance(event, Report):
                request = {"status": _status_json(status), "report": _report_json(event)}
                yield Question(request, Shown)
            else:
                yield event
    except StopIteration as end:
        return _report_json(end.value)


class Sample(TypedDict):
    cells: Board
    input: str
    output: str
    moves: str


class Samples(TypedDict):
    boards: list[Sample]


def test_set(problem: int) -> Generator[Progress, None, Samples]:
    chosen = find_problem(problem)
    boards = PUZZLES[chosen.puzzle].cases().test_set(chosen)
    return (yield from _samples(problem, [Test(board) for board in boards]))


def samples(problem: int, part: Part) -> Generator[Progress, None, Samples]:
    """Those of the problem's statement."""
    shown = PUZZLES[find_problem(problem).puzzle].cases().samples
    tests = [Test(board, move if part == "move" else "") for board, move in shown]
    return (yield from _samples(problem, tests))


class Exhibit(TypedDict):
    name: str
    problem: int
    cells: Board
    divergence: Divergence


class Gallery(TypedDict):
    exhibits: list[Exhibit]


def gallery(puzzle: str) -> Gallery:
    exhibits: list[Exhibit] = []
    for name, number, models, (board, *_) in PUZZLES[puzzle].mistakes():
        found = diverge(PUZZLES[puzzle], models[0], board, find_problem(number))
        exhibits.append({"name": name, "problem": number, "cells": board, "divergence": found})
    return {"exhibits": exhibits}


def _samples(problem: int, tests: Sequence[Test]) -> Generator[Progress, None, Samples]:
    chosen = find_problem(problem)
    puzzle = PUZZLES[chosen.puzzle]
    boards: list[Sample] = []
    for test in tests:
        if test.move:
            output, moves = board_after(puzzle, test), test.move
        else:
            solution = yield from solving(puzzle, test.board, chosen)
            output, moves = str(solution), solution.moves
        boards.append({"cells": test.board, "input": str(test), "output": output, "moves": moves})
    return {"boards": boards}


def _status_json(status: Status) -> StatusJson:
    phase, _, passed, tests, share = status
    return {
        "phase": phase,
        "message": status.message,
        "passed": passed,
        "tests": tests,
        "share": share,
    }


def _report_json(report: Report) -> ReportJson:
    session, error, trace, match = report.session, report.compile_error, report.trace, report.match
    case = None if report.is_for_other_puzzle else report.case or report.excused
    return {
        "verdict": report.verdict,
        "conclusion": report.conclusion,
        "headline": report.headline,
        "summary": report.summary,
        "line": report.line,
        "cause": report.cause,
        "notes": report.notes,
        "warnings": report.warnings,
        "diagnostics": error.diagnostics if error else session.program.diagnostics,
        "log": error.log if error else report.interruption.errors if report.interruption else "",
        "fits": report.fits.number if report.fits else None,
        "passed": len([*takewhile(session.passed.__contains__, session.tests)]),
        "tests": len(session.tests),
        "repeatsPositions": report.slowness.repeats_positions,
        "case": _case_json(case) if case else None,
        "match": _match_json(match) if match else None,
        "firstError": trace.error and _first_error_json(trace.error, trace.playback),
        "debugger": trace.debugger,
        "watched": trace.source,
        "printLine": trace.print_line,
    }


def _match_json(match: Match) -> MatchJson:
    return {"name": match.mistake.name, "boards": match.boards, "divergence": match.divergence}


def _case_json(case: Case) -> CaseJson:
    return {
        "cells": case.test.board,
        "input": str(case.test),
        "expected": case.expected,
        "moves": case.moves,
        "output": case.run.output,
        "errors": case.run.errors,
    }


def _first_error_json(error: FirstError, playback: Playback | None) -> FirstErrorJson:
    return {
        "kind": error.kind,
        "lines": error.lines,
        "message": error.sentence,
        "before": error.before,
        "playback": playback,
    }
