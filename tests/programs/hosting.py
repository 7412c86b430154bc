"""Takes a source through the engine, on the command's own runners."""

import contextlib
from pathlib import Path

import pysolver
from pysolver.cli.check.runners import RUNNERS, opened
from pysolver.engine.check.checking import Settings, checking
from pysolver.engine.check.session import Budget
from pysolver.languages.list import language_of
from pysolver.model.runs import Compile, Execute, Host
from pysolver.registry import PROBLEMS, PUZZLES


def drive(job, runner):
    answer = None
    try:
        while True:
            event = job.send(answer)
            serve = {Compile: runner.compile, Execute: runner.run}.get(type(event))
            answer = serve and serve(event)
    except StopIteration as end:
        return end.value


def program_of(source, name=""):
    language = language_of(source, name)
    return language.program(language, source, name, Host())


def runner_for(program):
    return opened(lambda scratch: RUNNERS[program.language.name](scratch, Path("solution")))


@contextlib.contextmanager
def compiled(source, name=""):
    """The program, and a function that finishes any of its jobs."""
    program = program_of(source, name)
    with runner_for(program) as runner:
        drive(program.compile(), runner)
        yield program, lambda job: drive(job, runner)


def board_of(picture):
    """Rows are parted by a slash."""
    return pysolver.parse(picture.replace("/", "\n"))


def check_on(runner, program, picture, problem=None, **more):
    board = board_of(picture)
    puzzle = PUZZLES[board.puzzle]
    chosen = PROBLEMS[problem or puzzle.default_problem]
    # One board is too few to name a classic mistake, and no time is spent on trying.
    settings = Settings(puzzle, chosen, Budget(0.01), own_boards=[board], **more)
    return drive(checking(settings, program, []), runner)


def checked(source, picture, name="", **more):
    """The report of a run on this one board."""
    program = program_of(source, name)
    with runner_for(program) as runner:
        return check_on(runner, program, picture, **more)
