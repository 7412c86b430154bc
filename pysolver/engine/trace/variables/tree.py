"""The program's own search tree, from the snapshots of one run."""

from collections import defaultdict, deque
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from pysolver.engine.trace.decoding.log import Log, Snapshot
from pysolver.engine.trace.rules import Rules
from pysolver.engine.trace.variables.positions import Reader
from pysolver.engine.trace.variables.shape import SearchShape
from pysolver.model.board import MOVES, Board
from pysolver.model.snapshots import Site


class Round(NamedTuple):
    """Of the loop over the directions."""

    snapshot: Snapshot
    key: Hashable


@dataclass(eq=False)
class Node:
    position: Board
    level: int
    """How many moves the program took to get here."""
    made_by: "Move | None" = None
    snapshot: Snapshot | None = None
    """Where it was expanded, if it was."""
    end: int = 0
    """The step by which its expansion was over."""
    moves: list["Move"] = field(default_factory=list)
    rounds: list[Round] = field(default_factory=list)

    @property
    def goes_on(self) -> bool:
        return bool(self.moves or self.rounds)


@dataclass(eq=False)
class Move:
    """One that gave a child."""

    parent: Node
    child: Node
    site: int
    """Where its child was seen."""
    steps: range
    ran: frozenset[int]
    """The sites that it passed."""
    key: Hashable
    """The same for each move in one direction."""
    direction: str | None


class Tree:
    def __init__(self, reader: Reader, shape: SearchShape) -> None:
        self.rules: Rules = reader.rules
        self.log: Log = reader.log
        self.reader = reader
        self.shape = shape
        self.root = Node(self.log.board, 0)
        self.nodes = [self.root]
        self.moves: list[Move] = []
        self._stack = [(-1, self.root)]
        """The nodes that are being expanded, each with the depth of its function."""
        self._waiting: dict[Board, deque[Node]] = defaultdict(deque)
        self._key: Hashable = None
        self._illegal = 0
        self._is_moving = False
        """Whether a replay has begun a move whose result is still to be seen."""
        self._expanded_at: dict[Node, int] = {}
        """The step of each node's latest expansion."""
        self._since, self._ran = 1, set[int]()
        """When the current move began, and the numbers of the lists of sites that it has passed."""
        own_sites = {shape.expand_site, *shape.results, *shape.direction_variables.sites}
        for snapshot in self.log.snapshots:
            self._ran.add(snapshot.ran)
            if snapshot.site in own_sites:
                self._see(snapshot)
        for _, node in self._stack:
            node.end = self.log.steps + 1

    @cached_property
    def has_turned_boards(self) -> bool:
        """Whether the program holds some boards turned or mirrored."""
        return any(
            self.rules.step(move.parent.position, way).after != move.child.position
            for move in self.moves
            if self.rules.is_valid(move.parent.position)
            for way in self.rules.moves_to(move.parent.position, move.child.position)
        )

    def _see(self, snapshot: Snapshot) -> None:
        shape, site = self.shape, snapshot.site
        is_direction = site in shape.direction_variables.sites
        if site in shape.generated and (child := self.reader.read(snapshot, shape.generated[site])):
            self._generate(snapshot, child)
        if site in shape.after_list and self._is_moving:
            self._is_moving = False
            if last := self.reader.read(snapshot, shape.after_list[site]):
                self._add_move(self._stack[-1][1], last, snapshot)
        if site == shape.expand_site and (position := self.reader.read(snapshot, shape.expanded)):
            self._expand(snapshot, position)
        if is_direction:
            self._key = shape.direction_variables.key_at(self.reader, snapshot)
        if is_direction and shape.has_direction_loop:
            self._leave(snapshot.depth + 1 if shape.order == "recursive" else None, snapshot)
            self._stack[-1][1].rounds.append(Round(snapshot, self._key))
            self._since, self._ran = snapshot.step, set()

    def _leave(self, depth: int | None, snapshot: Snapshot) -> None:
        """Ends the expansions at this depth and deeper."""
        while depth is not None and len(self._stack) > 1 and self._stack[-1][0] >= depth:
            self._stack.pop()[1].end = snapshot.step

    def _generate(self, snapshot: Snapshot, position: Board) -> None:
        parent = self._stack[-1][1]
        is_start = parent is self.root and not parent.snapshot and position == parent.position
        if not (is_start and not parent.rounds):
            self._waiting[position].append(self._add_move(parent, position, snapshot))

    def _expand(self, snapshot: Snapshot, position: Board) -> None:
        order, current = self.shape.order, self._stack[-1][1]
        is_start = position == self.root.position
        if order == "recursive":
            self._leave(snapshot.depth, snapshot)
            is_root = len(self._stack) == 1 and is_start and self.shape.sees_start
            node = self.root if is_root else self._add_move(self._stack[-1][1], position, snapshot)
        else:
            if is_start and self.shape.has_pending_move:
                node = self.root
            elif order == "queued" and self._waiting[position]:
                node = self._waiting[position].popleft()
            elif is_start:
                node = self.root
            elif order == "printed":
                node = self._printed(snapshot, position)
            elif not self.shape.generated:
                node = self._add_move(current, position, snapshot)
            elif order == "replayed" and self.moves and self.moves[-1].child.position == position:
                node = self.moves[-1].child
            elif position == current.position:
                return
            else:  # We missed where it came from. Its own moves can still be judged.
                node = Node(position, UNKNOWN_LEVEL)
                self.nodes.append(node)
            self._stack.pop()[1].end = snapshot.step
        node.snapshot = node.snapshot or snapshot
        self._expanded_at[node], self._is_moving = snapshot.step, True
        self._stack.append((snapshot.depth, node))
        self._since, self._ran = snapshot.step, set()

    def _printed(self, snapshot: Snapshot, position: Board) -> Node:
        """Its parent is the nearest position that gives it, or else that most nearly does."""
        if self._waiting[position]:
            return self._waiting[position][0]
        if len(self.nodes) > MOST_PRINTED:
            return self.root
        nearby = [node for node in self.nodes if self.rules.is_valid(node.position)]
        parents = (node for node in nearby if self.rules.moves_to(node.position, position))
        parent = min(parents, key=lambda node: node.level, default=None)
        if not parent:
            self._illegal += 1
            parent = max(
                nearby if self._illegal <= MOST_ILLEGAL else [self.root],
                key=lambda node: max(
                    self.rules.resemblance(node.position, m, position) for m in MOVES
                ),
            )
        self._waiting[position].append(self._add_move(parent, position, snapshot))
        return self._waiting[position][0]

    def _add_move(self, parent: Node, position: Board, snapshot: Snapshot) -> Node:
        shape = self.shape
        if shape.has_pending_move and parent.moves:
            last = parent.moves[-1]
            if last.child.position == position and last.steps[-1] > self._expanded_at.get(
                parent, 0
            ):
                return last.child
        ran = self.log.sites_in(frozenset(self._ran))
        place = snapshot.caller if shape.order == "recursive" else snapshot.site
        key = self._key if shape.direction_variables.sites or shape.moves_singly else place
        if shape.direction_tests:
            key = branches_taken(self.log.sites, shape.direction_tests, ran)
        child = Node(position, parent.level + 1)
        steps = range(self._since, snapshot.step + 1)
        direction = shape.directions.get(key)
        move = Move(parent, child, snapshot.site, steps, ran, key, direction)
        child.made_by = move
        parent.moves.append(move)
        self.moves.append(move)
        self.nodes.append(child)
        self._since, self._ran, self._key = snapshot.step, set(), None
        return child


UNKNOWN_LEVEL = -(10**9)
MOST_PRINTED, MOST_ILLEGAL = 400, 10
"""Each printed position is held against all before it, which is slowest for an illegal one."""


def branches_taken(sites: Sequence[Site], tests: Collection[int], ran: Collection[int]) -> Hashable:
    """The first site that was passed in the body of each test. None if there is none."""
    bodies = (site for site in ran if sites[site].parent in tests and site not in tests)
    firsts = {sites[site].parent: site for site in sorted(bodies, reverse=True)}
    return tuple(firsts.values()) or None
