"""Tries a shape on the survey, and chooses between shapes by the trees that they give."""

from collections.abc import Callable, Iterable, Sequence

from pysolver.engine.trace.variables.orders.streams import SAMPLE, Stream
from pysolver.engine.trace.variables.positions import Reader
from pysolver.engine.trace.variables.shape import Order, SearchShape
from pysolver.engine.trace.variables.tree import Tree
from pysolver.model.board import MOVES


def fit_of(tree: Tree) -> float:
    """How nearly each child is what some move gives from its own parent."""
    scores = [
        max(
            tree.rules.resemblance(each.parent.position, move, each.child.position)
            for move in MOVES
        )
        for each in tree.moves[: 2 * SAMPLE]
    ]
    return sum(scores) / len(scores) if scores else 0


def best_fit(reader: Reader, shapes: Iterable[SearchShape]) -> SearchShape | None:
    """The first, unless a later one fits better."""
    best, highest = None, -1.0
    for shape in shapes:
        if (fit := round(fit_of(Tree(reader, shape)), 2)) > highest:
            best, highest = shape, fit
        if fit == 1:
            break
    return best


def shape_at(order: Order, reader: Reader, stream: Stream) -> SearchShape:
    sees_start = stream.positions[0] == reader.log.board
    return SearchShape(order, stream.site, stream.variables, sees_start=sees_start)


def earliest_that_fits(
    reader: Reader, streams: Sequence[Stream], shape_of: Callable[[Stream], SearchShape | None]
) -> SearchShape | None:
    """An outer loop is passed before an inner one, and one that sees the start before the rest."""
    ordered = sorted(
        streams, key=lambda s: (s.positions[0] != reader.log.board, s.snapshots[0].step)
    )
    firsts = {(each.variables, each.positions): each for each in reversed(ordered)}
    distinct = (each for each in ordered if firsts[each.variables, each.positions] is each)
    return best_fit(reader, filter(None, map(shape_of, distinct)))


def tree_of(reader: Reader, shape: SearchShape) -> Tree:
    """A move is pending if each expansion repeats one child, and the next gives another."""
    plain = Tree(reader, shape)
    children = [node.moves for node in plain.nodes[1:] if node.moves[1:]]
    if {len({move.child.position for move in moves}) for moves in children} != {1}:
        return plain
    pending = Tree(reader, shape._replace(has_pending_move=True))
    forks = any(len({move.child.position for move in node.moves}) > 1 for node in pending.nodes)
    return pending if forks else plain


def has_moves_of_a_search(tree: Tree) -> bool:
    return bool(tree.moves) and all(len(node.moves) <= len(MOVES) for node in tree.nodes[1:SAMPLE])
