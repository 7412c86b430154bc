"""Recognises a search whose loop takes a position from a queue or a stack."""

from collections.abc import Sequence

from pysolver.engine.trace.variables.orders.choosing import (
    earliest_that_fits,
    fit_of,
    has_moves_of_a_search,
    shape_at,
    tree_of,
)
from pysolver.engine.trace.variables.orders.streams import SAMPLE, Stream
from pysolver.engine.trace.variables.positions import PositionVariables, Reader
from pysolver.engine.trace.variables.shape import SearchShape
from pysolver.engine.trace.variables.tree import Tree
from pysolver.model.board import MOVES, Board
from pysolver.model.snapshots import Site

_ADDS_IN_FRONT = {"appendleft", "push_front", "addFirst"}
_ADDS = _ADDS_IN_FRONT | {"append", "push", "push_back", "emplace", "emplace_back"}
_ADDS |= {"add", "addLast", "offer", "offerLast", "put", "heappush", "enqueue"}


def find_queued(
    reader: Reader, good: Sequence[Stream], streams: Sequence[Stream]
) -> SearchShape | None:
    """The earliest site whose positions were each added to something before."""
    sites = reader.log.sites
    adding = [each for each in streams if _is_added(sites[each.site], each.variables)]
    # As in `queue[tail++] = next`.
    storing = [each for each in streams if len(sites[each.site].writes) > 1]
    rest = [each for each in good if not _ADDS & {*sites[each.site].mentions}]

    def shape_of(stream: Stream) -> SearchShape | None:
        generated = _with_alike(sites, _sources(stream, adding), adding) or _sources(
            stream, storing
        )
        if not generated:
            return None
        tree = tree_of(reader, shape_at("queued", reader, stream)._replace(generated=generated))
        return tree.shape if _is_search(tree) else None

    return earliest_that_fits(reader, rest, shape_of)


def _with_alike(
    sites: Sequence[Site], sources: dict[int, PositionVariables], adding: Sequence[Stream]
) -> dict[int, PositionVariables]:
    """Adds the other sites that add the same variables to the same queue, in other branches."""
    known = {(sites[site].mentions[0], variables) for site, variables in sources.items()}
    found = dict(sources)
    for site, variables, *_ in adding:
        is_apart = all(sites[site].parent != sites[other].parent for other in found)
        if is_apart and (sites[site].mentions[0], variables) in known:
            found[site] = variables
    return found


def _is_added(site: Site, variables: PositionVariables) -> bool:
    """Of the queue itself, only the end that the statement adds to holds the new position."""
    end = "front" if _ADDS_IN_FRONT & {*site.mentions} else "back"
    in_queue = (path for path in variables.paths if path.name in site.mentions[:1])
    return bool(_ADDS & {*site.mentions}) and all(end in path.keys for path in in_queue)


def _is_search(tree: Tree) -> bool:
    """Variables that mix two positions, or lag behind, give ones that come from nowhere."""
    first = {move.site for move in tree.root.moves}
    has_own_first_level = first.isdisjoint(m.site for m in tree.moves if m.parent.level)
    is_rooted = all(node.level >= 0 for node in tree.nodes[:SAMPLE])
    forks = any(node.moves[1:] for node in tree.nodes) and len(tree.root.moves) <= len(MOVES)
    has_start = tree.shape.sees_start or has_own_first_level or fit_of(tree) == 1
    start = tree.root.snapshot
    is_in_order = not start or all(start.step < move.steps[-1] for move in tree.moves)
    return is_rooted and forks and has_start and is_in_order and has_moves_of_a_search(tree)


def _sources(expanded: Stream, streams: Sequence[Stream]) -> dict[int, PositionVariables]:
    """The fewest sites that held most of the expanded positions beforehand."""
    first_steps: dict[Board, int] = {}
    for snapshot, position in zip(expanded.snapshots, expanded.positions, strict=True):
        first_steps.setdefault(position, snapshot.step)
    wanted = set(list(first_steps)[1:SAMPLE])

    def held_before(stream: Stream) -> set[Board]:
        seen = zip(stream.snapshots, stream.positions, strict=True)
        return {each for at, each in seen if each in wanted and at.step < first_steps[each]}

    def is_last_in_queue(stream: Stream) -> bool:
        return all("back" in path.keys for path in stream.variables.paths)

    left, chosen = set(wanted), {}
    held = [(held_before(each), each) for each in streams]
    for positions, stream in sorted(
        held, key=lambda each: (len(each[0]), is_last_in_queue(each[1]), each[1].site), reverse=True
    ):
        if positions & left and stream.site not in chosen and stream.site != expanded.site:
            chosen[stream.site] = stream.variables
            left -= positions
    return chosen if 2 * len(left) < len(wanted) else {}
