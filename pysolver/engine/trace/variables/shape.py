"""Finds where a program expands and generates positions, by the shape of its loops.

All of this looks at one survey of the puzzle's first probe. Right moves help to choose between
places of the same shape, and are needed for nothing else.
"""

from bisect import bisect
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import pairwise
from typing import NamedTuple

from pysolver.engine.trace.decoding.log import Snapshot
from pysolver.engine.trace.rules import Rules
from pysolver.engine.trace.variables.discovery import Candidates
from pysolver.engine.trace.variables.positions import PositionVariables, Reader
from pysolver.engine.trace.variables.tree import Order, SearchShape, Tree
from pysolver.model.board import MOVES, Board
from pysolver.model.search import Progress
from pysolver.model.snapshots import Site

SAMPLE = 16
"""Of a site's positions. That covers two levels of a search, and keeps this quick."""
NEARLY_LEGAL = 0.8
"""If one site's positions are this legal, the moves work, and a site far below is in mid-move."""
FAR_BELOW = 0.7
LONGEST_REPLAY = 12
"""Moves from one reset to the next. The longest limit is ten."""
RECENT = 5
"""The positions before an illegal one that may be its parent: that and its four children."""
_ADDS_IN_FRONT = {"appendleft", "push_front", "addFirst"}
_ADDS = _ADDS_IN_FRONT | {"append", "push", "push_back", "emplace", "emplace_back"}
_ADDS |= {"add", "addLast", "offer", "offerLast", "put", "heappush", "enqueue"}


class Stream(NamedTuple):
    """The positions that some variables held at one site."""

    site: int
    variables: PositionVariables
    snapshots: Sequence[Snapshot]
    positions: tuple[Board, ...]


def find_shape(
    reader: Reader, candidates: Candidates, is_printed: bool
) -> Generator[Progress, None, SearchShape | None]:
    streams, scores = [], {}
    for stream in _streams(reader, candidates):
        streams.append(stream)
        yield Progress(len(streams), 0)
    legality = cache(lambda positions: legality_of(reader.rules, reader.log.board, positions))
    for stream in streams:
        scores[stream.site, stream.variables] = legality(
            tuple(dict.fromkeys(stream.positions))[:SAMPLE]
        )
        yield Progress(len(scores), 0)
    least = least_legality(max(scores.values(), default=0))
    good = [each for each in streams if scores[each.site, each.variables] > least]
    if is_printed:
        chosen = max(
            good,
            key=lambda each: (scores[each.site, each.variables], len({*each.positions})),
            default=None,
        )
        return chosen and SearchShape("printed", chosen.site, chosen.variables)
    for find in (_replayed, _recursive, _queued, _never_reset):
        if shape := find(reader, good, streams):
            return shape
        yield Progress(len(scores), 0)
    return None


def _streams(reader: Reader, candidates: Candidates) -> Iterator[Stream]:
    log = reader.log
    for site, snapshots in log.by_site.items():
        for variables in candidates.get(log.sites[site].function, ()):
            # Variables that have no value at first hold the round before, not this one.
            if reader.read(snapshots[0], variables):
                seen = [(each, reader.read(each, variables)) for each in snapshots]
                kept = [(each, position) for each, position in seen if position]
                positions = tuple(position for _, position in kept)
                if set(positions) != {log.board}:
                    yield Stream(site, variables, [each for each, _ in kept], positions)


def least_legality(best: float) -> float:
    """Where even the best site is far from legal, the program is a draft, and any site may do."""
    return FAR_BELOW * best if best > NEARLY_LEGAL else 0


def legality_of(rules: Rules, start: Board, positions: Sequence[Board]) -> float:
    """How nearly each is a legal child of one before it. A single one counts for half."""
    known, points = [start], 0.0
    for position in positions:
        if position != start:
            is_child = any(rules.moves_to(each, position) for each in known if rules.is_valid(each))
            near = (
                rules.resemblance(each, move, position)
                for each in known[-RECENT:]
                for move in MOVES
            )
            points += 1 if is_child else max(near)
            known.append(position)
    return points / len(known)


def _fit(tree: Tree) -> float:
    """How nearly each child is what some move gives from its own parent."""
    scores = [
        max(
            tree.rules.resemblance(each.parent.position, move, each.child.position)
            for move in MOVES
        )
        for each in tree.moves[: 2 * SAMPLE]
    ]
    return sum(scores) / len(scores) if scores else 0


def _best_fit(reader: Reader, shapes: Iterable[SearchShape]) -> SearchShape | None:
    """The first, unless a later one fits better."""
    best, best_fit = None, -1.0
    for shape in shapes:
        if (fit := round(_fit(Tree(reader, shape)), 2)) > best_fit:
            best, best_fit = shape, fit
        if fit == 1:
            break
    return best


def _shape(order: Order, reader: Reader, stream: Stream) -> SearchShape:
    sees_start = stream.positions[0] == reader.log.board
    return SearchShape(order, stream.site, stream.variables, sees_start=sees_start)


def _earliest_that_fits(
    reader: Reader, streams: Sequence[Stream], shape_of: Callable[[Stream], SearchShape | None]
) -> SearchShape | None:
    """An outer loop is passed before an inner one, and one that sees the start before the rest."""
    ordered = sorted(
        streams, key=lambda s: (s.positions[0] != reader.log.board, s.snapshots[0].step)
    )
    firsts = {(each.variables, each.positions): each for each in reversed(ordered)}
    distinct = (each for each in ordered if firsts[each.variables, each.positions] is each)
    return _best_fit(reader, filter(None, map(shape_of, distinct)))


def _replayed(
    reader: Reader, good: Sequence[Stream], streams: Sequence[Stream]
) -> SearchShape | None:
    """The start comes back every few passages, to the end."""

    def is_reset(stream: Stream) -> bool:
        starts = [at for at, each in enumerate(stream.positions) if each == reader.log.board]
        gaps = [b - a for a, b in pairwise([*starts, len(stream.positions)]) if b > a + 1]
        depths = {snapshot.depth for snapshot in stream.snapshots}
        is_regular = len(gaps) > len(MOVES) and max(gaps) <= LONGEST_REPLAY
        return starts[:1] == [0] and is_regular and len(depths) == 1

    reset = list(filter(is_reset, good))
    shape = _earliest_that_fits(reader, reset, partial(_shape, "replayed", reader))
    return shape and _with_results(reader, shape, streams)


def _with_results(reader: Reader, shape: SearchShape, streams: Sequence[Stream]) -> SearchShape:
    """The last move of a list leads to no other, so its result has to be seen after the move."""
    before = next(
        s for s in streams if (s.site, s.variables) == (shape.expand_site, shape.expanded)
    )

    def follows_each_move(after: Stream) -> bool:
        pairs = zip(
            pairwise(before.snapshots),
            before.positions[1:],
            after.snapshots,
            after.positions,
            strict=False,
        )
        return len(after.positions) >= len(before.positions) - 1 and all(
            first.step < between.step < second.step and position in (result, reader.log.board)
            for (first, second), position, between, result in pairs
        )

    last = max(filter(follows_each_move, streams), key=lambda s: s.snapshots[0].step, default=None)
    if last:
        return shape._replace(generated={last.site: last.variables})
    first = min(
        (each for each in streams if _follows_each_list(before, each, reader.log.board)),
        key=lambda each: each.snapshots[0].step,
        default=None,
    )
    seeing = [shape._replace(after_list={first.site: first.variables})] if first else []
    return _best_fit(reader, [*seeing, shape]) or shape


def _follows_each_list(before: Stream, after: Stream, start: Board) -> bool:
    """Whether `after` is passed between every two lists of moves, and never within one."""
    steps = [each.step for each in before.snapshots if each.step <= after.snapshots[-1].step]
    passed = {bisect(steps, each.step) for each in after.snapshots} - {len(steps)}
    resets = {at for at in range(1, len(steps)) if before.positions[at] == start}
    return bool(resets) and passed == resets


def _recursive(reader: Reader, good: Sequence[Stream], _: Sequence[Stream]) -> SearchShape | None:
    """The first site of a recursive function, outside any loop, whose positions form a tree."""
    sites = reader.log.sites
    recursive = recursive_functions(sites)
    trees = [
        _tree(reader, _shape("recursive", reader, stream))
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
            and _fit(tree) >= _fit(trees[0])
        ] or trees
    shapes = [tree.shape for tree in trees]
    return _best_fit(reader, [each for each in shapes if each.expand_site == shapes[0].expand_site])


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
    return (any(differ) or not differ) and (changes or is_one_level) and _branches(tree)


def _tree(reader: Reader, shape: SearchShape) -> Tree:
    """A move is pending if each expansion repeats one child, and the next gives another."""
    plain = Tree(reader, shape)
    children = [node.moves for node in plain.nodes[1:] if node.moves[1:]]
    if {len({move.child.position for move in moves}) for moves in children} != {1}:
        return plain
    pending = Tree(reader, shape._replace(has_pending_move=True))
    forks = any(len({move.child.position for move in node.moves}) > 1 for node in pending.nodes)
    return pending if forks else plain


def _branches(tree: Tree) -> bool:
    return bool(tree.moves) and all(len(node.moves) <= len(MOVES) for node in tree.nodes[1:SAMPLE])


def _queued(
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
        tree = _tree(reader, _shape("queued", reader, stream)._replace(generated=generated))
        return tree.shape if _is_search(tree) else None

    return _earliest_that_fits(reader, rest, shape_of)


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
    has_start = tree.shape.sees_start or has_own_first_level or _fit(tree) == 1
    start = tree.root.snapshot
    is_in_order = not start or all(start.step < move.steps[-1] for move in tree.moves)
    return is_rooted and forks and has_start and is_in_order and _branches(tree)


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


def _never_reset(
    reader: Reader, good: Sequence[Stream], streams: Sequence[Stream]
) -> SearchShape | None:
    """One board that only ever goes on, from the start. It is trusted only if the moves work."""
    from_start = [each for each in good if each.positions[0] == reader.log.board]
    shape = _earliest_that_fits(reader, from_start, partial(_shape, "replayed", reader))
    return (
        _with_results(reader, shape, streams) if shape and _fit(Tree(reader, shape)) == 1 else None
    )


def recursive_functions(sites: Sequence[Site]) -> set[str]:
    calls: dict[str, set[str]] = {site.function: set() for site in sites}
    for site in sites:
        calls[site.function] |= calls.keys() & set(site.mentions) - {*site.names}
    for _ in calls:
        for called in calls.values():
            called.update(*(calls[each] for each in list(called)))
    return {function for function, called in calls.items() if function in called}


def loops_around(sites: Sequence[Site], site: int | None) -> list[int]:
    """Itself too, if it is a loop. The outermost comes first."""
    if site is None:
        return []
    return loops_around(sites, sites[site].parent) + [site] * (sites[site].kind == "loop")
