"""Recorded runs of wrong programs, so that a first error can be tested with no compiler.

`python -m tests.traces` records them again, and rewrites expected.txt for review.
"""

import contextlib
import functools
import hashlib
import json
import lzma
import re
from pathlib import Path

from pysolver.engine.check.judging import printed_answer
from pysolver.engine.solve import solving
from pysolver.engine.trace.tracing import Tracing
from pysolver.model.jobs import run_to_end
from pysolver.model.runs import Compiled, Run
from pysolver.registry import PROBLEMS, PUZZLES
from tests.programs.hosting import board_of, drive, program_of, runner_for
from tests.traces.mistakes import MISTAKES

RECORDINGS = Path(__file__).with_name("recordings")
EXPECTED = Path(__file__).with_name("expected.txt")
SECONDS = 60


class Replay:
    """A runner that answers from a recording. Anything else it really runs."""

    def __init__(self, name):
        self.file = RECORDINGS / f"{'-'.join(re.findall('[a-z]+', name))}.json.xz"
        self.recorded = (
            json.loads(lzma.decompress(self.file.read_bytes())) if self.file.exists() else {}
        )
        self.used = {}
        self.live = None
        self._builds = []
        self._live_builds = {}

    def compile(self, request):
        self._builds.append(request)
        answer = self._answer(request, lambda: self._live_build(request))
        return Compiled(*answer)._replace(build=len(self._builds) - 1)

    def run(self, request):
        source = self._builds[request.build]

        def run():
            return self.live().run(request._replace(build=self._live_build(source).build))

        return Run(*self._answer([source, request.input, request.plan], run))

    def save(self):
        self.file.write_bytes(lzma.compress(json.dumps(self.used).encode()))

    def _answer(self, question, ask):
        key = hashlib.sha256(json.dumps(question).encode()).hexdigest()[:16]
        self.used[key] = self.recorded.get(key) or self.used.get(key) or list(ask())
        return self.used[key]

    def _live_build(self, request):
        if repr(request) not in self._live_builds:
            self._live_builds[repr(request)] = self.live().compile(request)
        return self._live_builds[repr(request)]


def traced(name, replay=None):
    """The trace of that mistake, on its board."""
    mistake, replay = MISTAKES[name], replay or Replay(name)
    program, board = program_of(mistake.source), board_of(mistake.board)
    puzzle = PUZZLES[board.puzzle]
    problem = PROBLEMS[mistake.problem or puzzle.default_problem]
    solution = run_to_end(solving(puzzle, board, problem))
    with contextlib.ExitStack() as stack:
        replay.live = functools.cache(lambda: stack.enter_context(runner_for(program)))
        drive(program.compile(), replay)
        run = drive(program.run(str(board), SECONDS), replay)
        assert printed_answer(run) != solution.answer, "The board does not show the mistake."
        tracing = Tracing(puzzle, program, SECONDS)
        return drive(tracing.first_error(board, solution, run, printed_answer, True), replay)


def described(name, trace):
    """All that a student would be shown, as one entry of expected.txt."""
    code, error, debugger = MISTAKES[name].source.splitlines(), trace.error, trace.debugger
    first_moves = [
        each.right.move + ("✗" if each.mistaken else "✓" if each.is_made else "-")
        for each in debugger.first_moves
    ]
    route = "".join(step.move for step in debugger.route)
    legal = sum(board.is_legal for board in debugger.boards)
    return "\n".join(
        [
            f"# {name}",
            f"{error.kind}: {error.message}",
            f"here: {'/'.join(str(error.before).splitlines()[1:]) or '-'}",
            *(f"{line:4} {code[line - 1].strip()}" for line in error.lines),
            str(trace.source),
            f"first moves {' '.join(first_moves)}; route {route}; "
            f"{legal} of {len(debugger.boards)} boards legal, on {len(debugger.lines)} lines",
        ]
    )
