"""`pysolver solve`: the judge's answer for each board in a file."""

import argparse
import json
import sys
from pathlib import Path

from pysolver.api import parse_all
from pysolver.cli.show import draw_steps
from pysolver.cli.terminal import ProgressLine, printable, wants_colour
from pysolver.engine.read.source import MAX_BYTES
from pysolver.engine.solve import Solution, incomplete, solving
from pysolver.model.board import Board
from pysolver.model.errors import UsageError
from pysolver.model.messages import Message
from pysolver.model.problem import Problem
from pysolver.model.search import DEFAULT_MEMORY_MB
from pysolver.registry import PROBLEMS, PUZZLES, choose_problem


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Example: pysolver solve board.txt --problem 15644 --show"
    add = parser.add_argument
    add("file", nargs="?", default="-", metavar="FILE", help="one or more boards (default: stdin)")
    add(
        "--problem",
        type=int,
        metavar="N",
        help=f"{', '.join(map(str, PROBLEMS))} (default: 12100 or 13460, by the board)",
    )
    add("--limit", type=int, metavar="K", help="a move limit in place of the problem's own")
    add("--json", action="store_true", help="print one JSON object for each board")
    add("--show", action="store_true", help="draw the board after each move")
    add(
        "--memory",
        type=int,
        default=DEFAULT_MEMORY_MB,
        metavar="MB",
        help="the most that a search may store (default: %(default)s)",
    )


def run(arguments: argparse.Namespace) -> int:
    boards = parse_all(read_input(arguments.file), arguments.problem)
    # All are chosen first, so that a usage error comes before any output.
    problems = [
        choose_problem(PUZZLES[board.puzzle], arguments.problem, arguments.limit)
        for board in boards
    ]
    for number, (board, problem) in enumerate(zip(boards, problems, strict=True), 1):
        lead = f"board {number}: " if len(boards) > 1 else ""
        for note in board.notes:
            print(f"note: {lead}{printable(str(note))}", file=sys.stderr)
        solution = solve_with_progress(board, problem, arguments.memory)
        print(to_json(board, solution) if arguments.json else solution, flush=True)
        if solution.answer <= 0:  # The number alone does not say why.
            print(f"note: {lead}{solution.summary}", file=sys.stderr)
        if arguments.show:
            stream = sys.stderr if arguments.json else sys.stdout
            moves = solution.beyond_limit or solution.moves
            print(draw_steps(board, moves, wants_colour(stream)), file=stream, flush=True)
    return 0


def read_input(file: str) -> bytes:
    """One byte past the limit is enough to refuse, so an endless input ends too."""
    try:
        if file != "-":
            with Path(file).open("rb") as stream:
                return stream.read(MAX_BYTES + 1)
        if sys.stdin is None:
            return b""
        if sys.stdin.isatty():
            print(Message("cli.type-a-board"), file=sys.stderr)
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    except OSError as error:
        raise UsageError(Message("cli.unreadable", file=file, cause=str(error.strerror))) from error


def solve_with_progress(board: Board, problem: Problem, memory_mb: int) -> Solution:
    job, best = solving(PUZZLES[board.puzzle], board, problem, memory_mb), None
    with ProgressLine() as line:
        try:
            while True:
                states, depth, best = next(job)
                line.show(Message("search.progress", states=states, depth=depth))
        except StopIteration as end:
            solution: Solution = end.value
            return solution
        except KeyboardInterrupt:
            raise incomplete(Message("search.stopped"), best) from None


def to_json(board: Board, solution: Solution) -> str:
    return json.dumps(
        {
            "board": str(board),
            "problem": solution.problem.number,
            "limit": solution.problem.limit,
            "answer": solution.answer,
            "moves": solution.moves,
            "beyond_limit": solution.beyond_limit,
            "states": solution.states,
            "notes": [str(note) for note in board.notes],
        }
    )
