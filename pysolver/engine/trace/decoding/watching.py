"""Runs the program on any board, and gives its snapshots."""

from collections.abc import Mapping, Sequence

from pysolver.engine.trace.decoding.log import Log
from pysolver.engine.trace.decoding.printed import Prints
from pysolver.languages.language import Interrupted, Program
from pysolver.model.board import Board
from pysolver.model.runs import Hosted
from pysolver.model.snapshots import Plan, Site

SURVEY_QUOTA = 64
"""Snapshots of each site: enough for six lists of ten moves, or sixteen expansions."""
SURVEY_STEPS = 60_000
"""By then every site of a search has used its quota."""
LOG_CHARACTERS = 1_500_000
"""A whole search of five moves, replayed for each list, takes about half of this."""
LONGEST_WINDOW = 2500
"""Four moves on a small board take about a thousand steps."""


class Watcher:
    """Sees a program through the calls that were put into it."""

    is_printed = False

    def __init__(self, program: Program, seconds: float) -> None:
        self.program = program
        self.seconds = seconds

    @property
    def sites(self) -> Sequence[Site]:
        return self.program.sites

    def survey(self, board: Board, move: str = "") -> Hosted[Log]:
        """The first passages of every site, with all of their variables."""
        quotas = dict.fromkeys(range(len(self.sites)), SURVEY_QUOTA)
        return self.run(board, self.plan(board, quotas)._replace(steps=SURVEY_STEPS), move)

    def window(self, board: Board, steps: range, like: Plan | None = None) -> Hosted[Log]:
        """Every snapshot in these steps, of a run that skips what the plan `like` skips."""
        steps = steps[:LONGEST_WINDOW]
        plan = like or self.plan(board, {})
        return self.run(board, plan._replace(quotas={}, window=steps, steps=steps.stop))

    def plan(self, board: Board, quotas: Mapping[int, int]) -> Plan:
        cells = board.cells()
        side = max(len(cells), len(cells[0])) + 2  # With room for a border.
        return Plan(self.program.language.watched_steps, LOG_CHARACTERS, side, quotas)

    def run(self, board: Board, plan: Plan, move: str = "") -> Hosted[Log]:
        run = yield from self.program.watch(input_of(board, move), plan, self.seconds)
        if run.ending == "stopped":
            raise Interrupted(run)
        return Log(self.sites, board, run)


class PrintWatcher(Watcher):
    """Sees a program through what it prints itself. No plan can change that."""

    is_printed = True

    def __init__(self, program: Program, seconds: float, prints: Prints) -> None:
        super().__init__(program, seconds)
        self.prints = prints

    @property
    def sites(self) -> Sequence[Site]:
        return self.prints.sites

    def run(self, board: Board, plan: Plan, move: str = "") -> Hosted[Log]:
        run = yield from self.program.run(input_of(board, move), self.seconds)
        if run.ending == "stopped":
            raise Interrupted(run)
        return self.prints.log(board, run)


def input_of(board: Board, move: str) -> str:
    return f"{board}{move}\n" if move else str(board)
