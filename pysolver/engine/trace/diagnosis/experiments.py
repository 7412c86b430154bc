"""Runs of a program whose search has been found: its tree on any board, and any move in detail."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pysolver.engine.trace.decoding.log import Snapshot
from pysolver.engine.trace.decoding.watching import Watcher
from pysolver.engine.trace.rules import Rules
from pysolver.engine.trace.variables.directions import possible_keys, with_directions
from pysolver.engine.trace.variables.discovery import Candidates
from pysolver.engine.trace.variables.positions import PositionVariables, Reader
from pysolver.engine.trace.variables.shape import KeyVariables, SearchShape
from pysolver.engine.trace.variables.tree import Tree
from pysolver.model.board import MOVES, Board
from pysolver.model.runs import Hosted
from pysolver.model.search import Progress
from pysolver.model.snapshots import Plan

EVERY_PASSAGE = 10**9
BRIEF_CHARACTERS = 30_000
"""Of a log: a few hundred moves."""
DIRECTION_CHARACTERS = 80_000
"""A hundred moves or more, with their keys. Twenty lists of moves show all four directions."""
FIRST_MOVE_CHARACTERS = 3000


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
        plan = self._plan(board, [self.shape.direction_variables])
        plan = plan._replace(skipped_site=skipped[0], skipped_rounds=skipped[1])
        if is_brief:
            plan = plan._replace(characters=BRIEF_CHARACTERS)
        tree = yield from self._run(board, plan)
        self.trees[tree] = plan
        return tree

    def learn_directions(self, survey: Reader) -> Hosted[None]:
        """By a run with the possible keys. A survey is too short: it may end within a few moves."""
        probe = survey.log.board
        # Branches need no snapshots, so a log of the same length holds many more lists of moves.
        possible = possible_keys(survey, self.shape)
        shapes: list[SearchShape] = []
        for keys in ([], possible) if self.shape.moves_singly else (possible,):
            if not any(len({*each.directions.values()}) == len(MOVES) for each in shapes):
                plan = self._plan(probe, keys)._replace(characters=DIRECTION_CHARACTERS)
                shapes.append(with_directions((yield from self._run(probe, plan)), keys))
        self.shape = max(shapes, key=lambda each: len({*each.directions.values()}))
        if self.shape.has_direction_loop:
            yield from self._try_each_round(probe)

    def _try_each_round(self, probe: Board) -> Hosted[None]:
        """As the first move, a round finds nothing left over, and so shows its own direction."""
        variables, found = self.shape.direction_variables, {}
        plan = self._plan(probe, [variables])._replace(characters=FIRST_MOVE_CHARACTERS)
        rounds = (yield from self._run(probe, plan)).root.rounds
        for skipped in range(len(MOVES)) if rounds else ():
            skipping = plan._replace(skipped_site=rounds[0].snapshot.site, skipped_rounds=skipped)
            for move in (yield from self._run(probe, skipping)).root.moves[:1]:
                for way in self.rules.moves_to(probe, move.child.position):
                    found[move.key] = way
        # A program that turns its board in each round pushes the same way in all of these.
        if sorted(found.values()) == sorted(MOVES):
            self.shape = self.shape._replace(directions=found)

    def detail(self, tree: Tree, steps: range) -> Hosted[Detail]:
        log = yield from self.watcher.window(tree.log.board, steps, self.trees[tree])
        return Detail(Reader(self.rules, log), self.candidates)

    def _plan(self, board: Board, keys: Sequence[KeyVariables]) -> Plan:
        shape = self.shape
        wanted: dict[int, list[str]] = {}
        for site, variables in [(shape.expand_site, shape.expanded), *shape.results.items()]:
            wanted.setdefault(site, []).extend(variables.names)
        for sites, paths in keys:
            for site in sites:
                wanted.setdefault(site, []).extend(name for path in paths for name in path.names)
        return self.watcher.plan(board, dict.fromkeys(wanted, EVERY_PASSAGE))._replace(
            wanted=wanted
        )

    def _run(self, board: Board, plan: Plan) -> Hosted[Tree]:
        log = yield from self.watcher.run(board, plan)
        yield Progress(len(log.snapshots), 0)
        return Tree(Reader(self.rules, log), self.shape)
