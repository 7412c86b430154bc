"""`pysolver check`: judge a program, and lead from a failing board to its first error.

sources      what the words after the options name
hosting      takes one program through a check
runners      compile and run it
output       a report as text and as JSON, with `first_error` and `link`
table        several sources at once
"""

import argparse
import json
import secrets
from pathlib import Path

from pysolver.api import parse_all
from pysolver.cli.check import table
from pysolver.cli.check.hosting import check_command, check_source, end_on_signals
from pysolver.cli.check.output import refusal, to_json, to_text
from pysolver.cli.check.sources import sources_in
from pysolver.cli.solve import read_input
from pysolver.cli.terminal import ProgressLine
from pysolver.engine.check.checking import Settings
from pysolver.engine.check.session import CLASS_SECONDS, DEFAULT_BOARDS, DEFAULT_SECONDS, Budget
from pysolver.model.board import Board
from pysolver.model.errors import UsageError
from pysolver.model.messages import Message
from pysolver.registry import PROBLEMS, PUZZLES, choose_problem, find_problem


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s --problem N [options] (SOURCE... | FOLDER | -- COMMAND...)"
    parser.epilog = "Example: pysolver check --problem 13460 Main.java"
    add = parser.add_argument
    add("--problem", type=int, required=True, metavar="N", help=", ".join(map(str, PROBLEMS)))
    add(
        "--part",
        choices=("whole", "move"),
        default="whole",
        help="move: the program gets a board and a direction, and prints the board after it",
    )
    add("--board", metavar="FILE", help="run on this file's boards, in place of the tests")
    add(
        "--seconds",
        type=float,
        metavar="S",
        help=f"time for each program (default: {DEFAULT_SECONDS:g}; of several, {CLASS_SECONDS:g})",
    )
    add(
        "--boards",
        type=int,
        default=DEFAULT_BOARDS,
        metavar="N",
        help="the most boards to try (default: %(default)s)",
    )
    add("--seed", type=int, metavar="K", help="the same seed tries the same boards")
    add("--page", metavar="ADDRESS", help="the Tilt Lab page that a failure links to")
    forms = parser.add_mutually_exclusive_group().add_argument
    forms("--json", action="store_true", help="print one JSON object for each program")
    forms("--csv", action="store_true", help="print a row for each source")
    add(
        "command",
        nargs="+",
        metavar="SOURCE | FOLDER | COMMAND",
        help="Python, C, C++ or Java files, or a command that reads a board and answers",
    )


def run(arguments: argparse.Namespace) -> int:
    words, problem = arguments.command, find_problem(arguments.problem)
    files = sources_in(words)
    is_table = files is not None and (arguments.csv or len(words) > 1 or Path(words[0]).is_dir())
    if arguments.csv and not is_table:
        raise UsageError(Message("cli.csv-needs-sources"))
    usual_seconds = CLASS_SECONDS if files and len(files) > 1 else DEFAULT_SECONDS
    settings = Settings(
        PUZZLES[problem.puzzle],
        problem,
        Budget(usual_seconds if arguments.seconds is None else arguments.seconds, arguments.boards),
        secrets.randbelow(10**6) if arguments.seed is None else arguments.seed,
        arguments.part,
        () if arguments.board is None else _read_boards(arguments.board, problem.number),
    )
    end_on_signals()
    if files and is_table:
        form: table.Form = "json" if arguments.json else "csv" if arguments.csv else "text"
        return 0 if table.check_all(settings, files, form) else 1
    with ProgressLine() as line:
        if files:
            report = check_source(settings, files[0], line.show)
        else:
            report = check_command(settings, words, line.show)
    if message := refusal(report):
        raise UsageError(message)
    print(json.dumps(to_json(report)) if arguments.json else to_text(report, arguments.page))
    return 1 if report.failure else 0


def _read_boards(file: str, number: int) -> list[Board]:
    boards = parse_all(read_input(file))
    for board in boards:
        choose_problem(PUZZLES[board.puzzle], number)  # Refuses a board of the other puzzle.
    return boards
