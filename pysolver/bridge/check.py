"""The operations behind the Check tab."""

from collections.abc import Generator, Iterator
from typing import TypedDict

from pysolver.bridge.wire import Question, Setup, open_setup
from pysolver.engine.check.checking import checking, running_on
from pysolver.engine.check.judging import Run, Verdict
from pysolver.engine.check.matching import Match
from pysolver.engine.check.parting import Parting, part_ways
from pysolver.engine.check.report import CheckOutcome, Report, WordedWarning
from pysolver.engine.check.session import (
    DEFAULT_BOARDS,
    DEFAULT_SECONDS,
    Budget,
    Session,
    Trial,
    relay_trials,
)
from pysolver.engine.check.timing import Language, Timing
from pysolver.engine.solve import Solution, solving
from pysolver.model.board import Board, BoardError
from pysolver.model.messages import Message
from pysolver.model.puzzle import AnyPuzzle
from pysolver.model.search import Progress
from pysolver.registry import PUZZLES, find_problem


class MatchJson(TypedDict):
    name: str
    boards: int
    parting: Parting


class ReportJson(TypedDict):
    problem: int
    verdict: Verdict
    outcome: CheckOutcome
    headline: Message
    summary: Message
    notes: list[Message]
    warnings: list[WordedWarning]
    fits: int | None
    tested: int
    run: Run | None
    cells: Board | None
    solution: Solution | None
    match: MatchJson | None


Job = Generator[Progress | Question[Trial], Run | None, ReportJson]


def hunt(
    problem: int,
    seed: int,
    language: Language = "python",
    first: list[list[list[str]]] | None = None,
    boards: int = DEFAULT_BOARDS,
    seconds: float = DEFAULT_SECONDS,
) -> Job:
    """The boards in `first` are tried before any other, if they are of this puzzle."""
    chosen = find_problem(problem)
    puzzle = PUZZLES[chosen.puzzle]
    session = Session(puzzle, chosen, Timing(language, in_page=True), Budget(seconds, boards), seed)
    job = checking(session, PUZZLES.values(), _valid_boards(puzzle, first or []))
    return _report_json((yield from relay_trials(job, _ask)))


def run_once(setup: Setup, language: Language = "python") -> Job:
    puzzle, board, problem = open_setup(setup)
    session = Session(puzzle, problem, Timing(language, in_page=True), Budget())
    return _report_json((yield from relay_trials(running_on(session, [board]), _ask)))


class SetBoard(TypedDict):
    cells: Board
    input: str
    output: str


class BoardsToTest(TypedDict):
    boards: list[SetBoard]


def test_set(problem: int) -> Generator[Progress, None, BoardsToTest]:
    chosen = find_problem(problem)
    puzzle = PUZZLES[chosen.puzzle]
    boards: list[SetBoard] = []
    for board in puzzle.cases().test_set(chosen):
        solution = yield from solving(puzzle, board, chosen)
        boards.append({"cells": board, "input": str(board), "output": str(solution)})
    return {"boards": boards}


class Exhibit(TypedDict):
    name: str
    problem: int
    cells: Board
    parting: Parting


class Gallery(TypedDict):
    exhibits: list[Exhibit]


def gallery(puzzle: str) -> Gallery:
    exhibits: list[Exhibit] = []
    for name, number, models, (board, *_) in PUZZLES[puzzle].mistakes():
        parting = part_ways(PUZZLES[puzzle], models[0], board, find_problem(number))
        exhibits.append({"name": name, "problem": number, "cells": board, "parting": parting})
    return {"exhibits": exhibits}


def _ask(trial: Trial) -> Question[Trial]:
    return Question(trial, Run)


def _valid_boards(puzzle: AnyPuzzle, grids: list[list[list[str]]]) -> Iterator[Board]:
    for cells in grids:
        try:
            yield puzzle.board_type.from_cells(cells)
        except BoardError:
            continue


def _report_json(report: Report) -> ReportJson:
    case = report.case
    return {
        "problem": report.problem.number,
        "verdict": report.verdict,
        "outcome": report.outcome,
        "headline": report.headline,
        "summary": report.summary,
        "notes": report.notes,
        "warnings": report.warnings,
        "fits": report.fits.number if report.fits else None,
        "tested": report.tested,
        "run": case.run if case else report.halted_by,
        "cells": case.board if case else None,
        "solution": case.solution if case else None,
        "match": _match_json(report.match) if report.match else None,
    }


def _match_json(match: Match) -> MatchJson:
    return {"name": match.mistake.name, "boards": match.boards, "parting": match.parting}
