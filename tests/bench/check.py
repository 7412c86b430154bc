"""`check --seconds 10` must catch and shrink every wrong program of the tests."""

import json
import sys

from tests.bench.measure import duration, heading, row, timed
from tests.cli.command import pysolver
from tests.programs import WRONG, cells_of

SEEDS = (1, 2, 3)


def check(program, seed):
    options = "--problem", program.problem, "--seconds", 10, "--seed", seed, "--json"
    return json.loads(
        pysolver("check", *options, "--", sys.executable, "-c", program.source).stdout
    )


def run():
    heading("Check, worst of three seeds", "Mistake", "Caught", "Boards tried", "Cells", "Time")
    for name, program in WRONG.items():
        reports, times = zip(*(timed(check, program, seed) for seed in SEEDS), strict=True)
        caught = [report for report in reports if report["verdict"] == program.verdict]
        tried = max(report["tested"] for report in reports)
        cells = max((cells_of(report["input"]) for report in caught), default="")
        row(name, f"{len(caught)} of {len(SEEDS)}", tried, cells, duration(max(times)))
