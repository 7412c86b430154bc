"""Where a program's search can be seen: its order, its sites and its variables."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Literal, NamedTuple

from pysolver.engine.trace.decoding.log import Snapshot
from pysolver.engine.trace.variables.positions import Path, PositionVariables, Reader

Order = Literal["recursive", "queued", "replayed", "printed"]
"""
recursive  a function expands a position, and calls itself for each child
queued     a loop takes a position from a queue or a stack, and adds its children
replayed   one board is reset for each list of moves, and each move goes on from the one before
printed    nothing is known but the order of the positions
"""


class KeyVariables(NamedTuple):
    """Variables whose values at these sites are the same for each move in one direction."""

    sites: frozenset[int] = frozenset()
    paths: Sequence[Path] = ()

    def key_at(self, reader: Reader, snapshot: Snapshot) -> Hashable:
        return repr([reader.follow(snapshot, path) for path in self.paths])


class SearchShape(NamedTuple):
    """Where a program's search can be seen."""

    order: Order
    expand_site: int
    expanded: PositionVariables
    generated: Mapping[int, PositionVariables] = {}
    """By the site that hands a child on. With none, a child is seen only as it is expanded."""
    after_list: Mapping[int, PositionVariables] = {}
    """In a replay with no `generated` site, where the result of a list's last move is seen."""
    sees_start: bool = True
    """Whether the start passes `expand_site`, and is not expanded by other code."""
    has_pending_move: bool = False
    """Whether a position is handed on once for each direction, and moved only when it is expanded,
    as in `search(board, way)`. Each expansion then makes one move, and repeats its child."""
    direction_variables: KeyVariables = KeyVariables()
    """These tell a move's direction."""
    direction_tests: frozenset[int] = frozenset()
    """Or else the branch that these take. With neither, the place of the move's code does."""
    has_direction_loop: bool = False
    directions: Mapping[Hashable, str] = {}

    @property
    def results(self) -> Mapping[int, PositionVariables]:
        return {**self.generated, **self.after_list}

    @property
    def moves_singly(self) -> bool:
        """Whether an expansion makes one move, and so has no loop over the directions."""
        return self.order == "replayed" or self.has_pending_move
