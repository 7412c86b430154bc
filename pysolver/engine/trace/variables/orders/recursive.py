"""Recognises a search in which a function calls itself for each child."""

from collections.abc import Sequence
from itertools import pairwise

from pysolver.engine.trace.variables.orders.choosing import (
    best_fit,
    fit_of,
    has_moves_of_a_search,
    shape_at,
    tree_of,
)
from pysolver.engine.trace.variables.orders.streams import Stream
from pysolver.engine.trace.variables.positions import Reader
from pysolver.engine.trace.variables.shape import SearchShape
from pysolver.engine.trace.variables.tree import Tree
from pysolver.model.board import MOVES
from pysolver.model.snapshots import Site, loops_around


def find_recursive(
    reader: Reader, good: Sequence[Stream], _: Sequence[Stream]
) -> SearchShape | None:
    """The first site of a recursive function, outside any loop, whose positions form a tree."""
    sites = reader.log.sites
    recursive = _recursive_functions(sites)
    trees = [
        tree_of(reader, shape_at("recursive", reader, stream))
        for stream in sorted(good, key=lambda each: each.snapshots[0].step)
        if sites[stream.site].function in recursive and not loops_around(sites, stream.site)
    ]
    trees = list(filter(_is_recursion, trees))
    if trees and trees[0].shape.has_pending_move:
        # A statement after the move, if every call passes it, sees each position just once.
        trees = [
            tree
            for tree in trees
            if not tree.shape.has_pending_move
            and sites[tree.shape.expand_site].kind == "statement"
            and sites[tree.shape.expand_site].parent == trees[0].shape.expand_site
            and fit_of(tree) >= fit_of(trees[0])
        ] or trees
    shapes = [tree.shape for tree in trees]
    return best_fit(reader, [each for each in shapes if each.expand_site == shapes[0].expand_site])


def _is_recursion(tree: Tree) -> bool:
    differ = [
        one.child.position != other.child.position
        for node in tree.nodes
        for one, other in pairwise(node.moves)
    ]
    # A replay's list of moves is often built by recursion too, but no board changes on the way.
    changes = any(
        each.child.position != each.parent.position for each in tree.moves if each.child.moves
    )
    # A draft may stop at the first level. A site that only the deepest calls pass has more moves.
    is_one_level = len(tree.root.moves) == len(tree.moves) <= 2 * len(MOVES)
    return (any(differ) or not differ) and (changes or is_one_level) and has_moves_of_a_search(tree)


def _recursive_functions(sites: Sequence[Site]) -> set[str]:
    calls: dict[str, set[str]] = {site.function: set() for site in sites}
    for site in sites:
        calls[site.function] |= calls.keys() & set(site.mentions) - {*site.names}
    for _ in calls:
        for called in calls.values():
            called.update(*(calls[each] for each in list(called)))
    return {function for function, called in calls.items() if function in called}
