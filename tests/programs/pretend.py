"""Checks a pretend program, on a clock that only its runs advance."""

from functools import cache

import pysolver
from pysolver.engine.check.checking import Settings, checking
from pysolver.engine.check.session import Budget
from pysolver.languages.language import Program
from pysolver.languages.list import COMMAND, LANGUAGES
from pysolver.model.runs import Compiled, Host, Run
from pysolver.registry import PROBLEMS, PUZZLES
from tests.programs.hosting import drive

parse = cache(pysolver.parse)
BY_NAME = {each.name: each for each in (*LANGUAGES, COMMAND)}


@cache
def right(text, problem, limit=None):
    return str(pysolver.solve(parse(text), problem, limit))


def prints(output, seconds=0.001, **more):
    return Run("exited", output, seconds=seconds, **more)


HANGS = prints("", seconds=float("inf"))


class Pretend:
    """`program` gives the `Run` for a board's text, as it would be with no limit on time."""

    def __init__(
        self, problem, program, language="python", in_page=False, load=1, source="", **budget
    ):
        self.answer, self.load, self.now, self.requests = program, load, 0.0, []
        self.budget = Budget(**{"boards": 70} | budget, clock=lambda: self.now)
        self.problem = PROBLEMS[problem]
        self.puzzle = PUZZLES[self.problem.puzzle]
        self.program = Program(BY_NAME[language], source, "", Host(in_page))

    def check(self, first=(), **more):
        settings = Settings(
            self.puzzle, self.problem, self.budget, 1, first=[*map(parse, first)], **more
        )
        return drive(checking(settings, self.program, PUZZLES.values()), self)

    def run_on(self, *texts, **more):
        return self.check(own_boards=list(map(parse, texts)), **more)

    def compile(self, request):
        return Compiled("built")

    def run(self, request):
        self.requests.append(request)
        run = self.answer(request.input)
        self.now += min(run.seconds, request.seconds) * self.load
        if run.seconds <= request.seconds:
            return run
        return run._replace(ending="timed-out", seconds=request.seconds)
