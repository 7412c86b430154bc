"""The operations behind the Check tab."""

from collections.abc import Generator

from pysolver.bridge.wire import board_of, problem_of
from pysolver.check.hunting import checking, running_once
from pysolver.check.judging import Run
from pysolver.check.models import mistakes_of, part_ways
from pysolver.check.report import Report
from pysolver.check.session import Checking
from pysolver.messages import Json
from pysolver.problems import find_problem

Job = Generator[Json, Json, Json]


def check(problem: int, seed: int) -> Job:
    return _drive(checking(find_problem(problem), seed))


def run_once(setup: Json) -> Job:
    return _drive(running_once(board_of(setup), problem_of(setup)))


def gallery(puzzle: str) -> Json:
    exhibits = []
    for name, number, models, (board, *_) in mistakes_of(puzzle):
        parting = part_ways(models[0], board, find_problem(number))
        exhibits.append(
            {"name": name, "problem": number, "cells": board, "parting": parting._asdict()}
        )
    return {"exhibits": exhibits}


def _drive(job: Checking[Report]) -> Job:
    try:
        trial = next(job)
        while True:
            trial = job.send(Run(**(yield trial._asdict())))
    except StopIteration as end:
        return _report_json(end.value)


def _report_json(report: Report) -> Json:
    case, match = report.case, report.match
    run = case.run if case else report.halted_by
    return {
        "verdict": report.verdict,
        "summary": report.summary,
        "notes": report.notes,
        "tested": report.tested,
        "halted": report.halted_by.ending if report.halted_by and not case else None,
        "run": run and run._asdict(),
        "cells": case and case.board,
        "solution": case and case.solution,
        "match": match
        and {
            "name": match.mistake.name,
            "boards": match.boards,
            "parting": match.parting._asdict(),
        },
    }
