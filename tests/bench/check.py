"""What `check --seconds 10` gets done: boards in each language, and every wrong program caught."""

import json
import sys
import tempfile
from pathlib import Path

from tests.bench.languages import write_class
from tests.bench.measure import duration, heading, ratio, row, timed
from tests.cli.command import pysolver
from tests.programs import FOLDER, WRONG, cells_of

SEEDS = (1, 2, 3)


def check(problem, seed, *program):
    options = "--problem", problem, "--seconds", 10, "--boards", 10**6, "--seed", seed, "--json"
    return json.loads(pysolver("check", *options, *program).stdout)


def run():
    with tempfile.TemporaryDirectory() as folder:
        count_boards(Path(folder))
        catch_mistakes(Path(folder))
    with tempfile.TemporaryDirectory() as folder:
        check_class(Path(folder))


def check_class(folder):
    heading("A class of 30 files, half of them wrong", "Files", "Time", "Against one alone")
    write_class(folder)
    _, alone = timed(pysolver, "check", "--problem", 13460, "--seconds", 5, folder / "0.py")
    done, seconds = timed(pysolver, "check", "--problem", 13460, "--json", folder)
    row(len(done.stdout.splitlines()), duration(seconds), ratio(seconds, alone))


def count_boards(folder):
    heading("A plain marble search, in 10 s", "Program", "Boards", "Against the command")
    python = FOLDER / "marbles.py"
    forked = folder / "forked.py"
    forked.write_text("import os\n" + python.read_text())
    cpp = folder / "marbles.cpp"
    cpp.write_text("#define LIMIT 10\n" + (FOLDER / "marbles.cpp").read_text())
    programs = {
        "Python, as a command": ("--", sys.executable, python),
        "Python": (python,),
        "Python that needs a child for each board": (forked,),
        "Java": (FOLDER / "Marbles.java",),
        "C++": (cpp,),
    }
    counts = []
    for name, program in programs.items():
        counts.append(check(13460, SEEDS[0], *program)["tested"])
        row(name, counts[-1], ratio(counts[-1], counts[0]))


def catch_mistakes(folder):
    heading("Check, worst of three seeds", "Mistake", "Caught", "Boards tried", "Cells", "Time")
    file = folder / "wrong.py"
    for name, program in WRONG.items():
        file.write_text(program.source)
        runs = [timed(check, program.problem, seed, file) for seed in SEEDS]
        reports, times = zip(*runs, strict=True)
        caught = [report for report in reports if report["verdict"] == program.verdict]
        tried = max(report["tested"] for report in reports)
        cells = max((cells_of(report["input"]) for report in caught), default="")
        row(name, f"{len(caught)} of {len(SEEDS)}", tried, cells, duration(max(times)))
