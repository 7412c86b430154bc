"""Runs of a program whose search has been found: its tree on any board, and any move in detail."""

from collections.abc import Iterator
from typing import NamedTuple

from pysolver.engine.trace.decoding.log import Snapshot
from pysolver.engine.trace.decoding.watching import Watcher
from pysolver.engine.trace.rules import Rules
from pysolver.engine.trace.variables.discovery import Candidates
from pysolver.engine.trace.variables.positions import PositionVariables, Reader
from pysolver.engine.trace.variables.tree import SearchShape, Tree
from pysolver.model.board import Board
from pysolver.model.runs import Hosted
from pysolver.model.search import Progress
from pysolver.model.snapshots import Plan

EVERY_PASSAGE = 10**9
BRIEF_CHARACTERS = 30_000
"""Of a log: a few hundred moves."""


class Held(NamedTuple):
    snapshot: Snapshot
    variables: PositionVariables
    position: Board


class Detail:
    """Every snapshot in a stretch of a run."""

    def __init__(self, reader: Reader, candidates: Candidates) -> None:
        self.log = reader.log
        self.snapshots = reader.log.snapshots
        self.held = list(self._held(reader, candidates))

    def _held(self, reader: Reader, candidates: Candidates) -> Iterator[Held]:
        for snapshot in self.snapshots:
            for variables in candidates.get(self.log.site_of(snapshot).function, ()):
                if position := reader.read(snapshot, variables):
                    yield Held(snapshot, variables, position)


class Experiments:
    def __init__(
        self, rules: Rules, watcher: Watcher, candidates: Candidates, shape: SearchShape
    ) -> None:
        self.rules = rules
        self.watcher = watcher
        self.candidates = candidates
        self.shape = shape
        self.trees: dict[Tree, Plan] = {}
        """All that have been made, each with the plan of its run."""

    def tree(
        self, board: Board, is_brief: bool = False, skipped: tuple[int, int] = (-1, 0)
    ) -> Hosted[Tree]:
        """`skipped` is the site of a loop, and how many of its first rounds to pass over."""
        shape = self.shape
        wanted: dict[int, list[str]] = {
            site: [*shape.direction_names] for site in shape.direction_sites
        }
        for site, variables in [(shape.expand_site, shape.expanded), *shape.generated.items()]:
            wanted[site] = [*wanted.get(site, ()), *variables.names]
        plan = self.watcher.plan(board, dict.fromkeys(wanted, EVERY_PASSAGE))
        plan = plan._replace(wanted=wanted, skipped_site=skipped[0], skipped_rounds=skipped[1])
        if is_brief:
            plan = plan._replace(characters=BRIEF_CHARACTERS)
        log = yield from self.watcher.run(board, plan)
        yield Progress(len(log.snapshots), 0)
        tree = Tree(Reader(self.rules, log), shape)
        self.trees[tree] = plan
        return tree

    def detail(self, tree: Tree, steps: range) -> Hosted[Detail]:
        log = yield from self.watcher.window(tree.log.board, steps, self.trees[tree])
        return Detail(Reader(self.rules, log), self.candidates)
