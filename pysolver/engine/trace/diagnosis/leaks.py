"""Names what was left over from an earlier move, where it changes and where to restore it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from pysolver.engine.trace.decoding.log import Snapshot
from pysolver.engine.trace.diagnosis.experiments import Detail, Held
from pysolver.engine.trace.diagnosis.first_error import FirstError, best_lines
from pysolver.engine.trace.variables.positions import Path
from pysolver.engine.trace.variables.tree import Move, Tree
from pysolver.model.board import Board, Step
from pysolver.model.messages import Message
from pysolver.model.snapshots import Value, loops_around


class Leftover(NamedTuple):
    names: list[str]
    fields: list[str]
    """Within a struct, the way to what differs."""

    def __str__(self) -> str:
        return ", ".join(".".join([name, *self.fields]) for name in self.names)


def leak(tree: Tree, move: Move, direction: str, bad: Detail, good: Detail | None) -> FirstError:
    """`bad` is the spoiled move, and `good` one that found nothing left over."""
    rules, before, got = tree.rules, move.parent.position, move.child.position
    start = received(tree, move, direction, bad)
    leftover = _changed_part(tree, move, start) if start else None
    if good and not leftover:
        ran = [tree.log.sites[site] for site in {at for each in tree.moves for at in each.ran}]
        written = {name for site in ran if site.kind == "statement" for name in site.writes}
        leftover = _before_divergence(bad, good, written) or stale_variable(bad, good)
    earlier = tree.moves[: tree.moves.index(move)]
    source = next(
        (m for m in reversed(earlier) if start and m.child.position == start.position), None
    )
    step = rules.step(before, direction)
    message = _message(tree, step, got, source.direction if source else None, leftover)
    lines = best_lines(_lines(tree, move, bad, leftover))
    return FirstError("leaked-state", message, lines, tree.log.board, before, direction, got)


def never_reset(tree: Tree) -> FirstError | None:
    """A replay that begins each list of moves where the last one ended, and not at the start."""
    sites, start = tree.log.sites, tree.log.board
    loops = loops_around(sites, tree.shape.expand_site)
    if tree.shape.order != "replayed" or len(tree.root.moves) != 1 or not loops:
        return None
    outside = sites[loops[-1]].parent
    for last, move in pairwise(tree.moves):
        got = move.child.position
        if outside is None or outside not in last.ran or not (way := move.direction):
            continue
        is_right = tree.rules.gives(move.parent.position, way, got)
        if is_right and not tree.rules.gives(start, way, got):
            leftover = Leftover(tree.shape.expanded.names, [])
            message = _message(tree, tree.rules.step(start, way), got, None, leftover)
            lines = best_lines(sites[each].line for each in (outside, outside + 1, loops[-1]))
            return FirstError("leaked-state", message, lines, start, start, way, got)
    return None


def _message(
    tree: Tree, step: Step[Board], got: Board, earlier: str | None, leftover: Leftover | None
) -> Message:
    return Message(
        "trace.leak",
        earlier=Message(f"trace.arrow.{earlier}" if earlier else "trace.an-earlier-move"),
        variable=Message("trace.leak-in", name=f"`{leftover}`") if leftover else "",
        move=Message(f"trace.arrow.{step.move}"),
        contrast=tree.rules.tracer.contrast(step, got),
    )


def received(tree: Tree, move: Move, direction: str, detail: Detail) -> Held | None:
    """The board that the move really began from, if that is not its parent and explains it all."""
    rules, got = tree.rules, move.child.position
    histories: dict[object, list[Held]] = {}
    for held in detail.held:
        histories.setdefault(held.variables, []).append(held)
    # The plainest name of a board is the one that the student knows it by.
    for history in sorted(
        histories.values(), key=lambda each: len(each[0].variables.paths[0].keys)
    ):
        first = history[0]
        is_moved = any(rules.same(got, each.position) for each in history[1:])
        is_parent = any(each.position == move.parent.position for each in history)
        is_start = is_moved and not is_parent and rules.is_valid(first.position)
        if is_start and first.position != got and rules.gives(first.position, direction, got):
            return first
    return None


def _changed_part(tree: Tree, move: Move, start: Held) -> Leftover:
    """Of several numbers, only those that are not the parent's."""
    paths = start.variables.paths
    if start.variables.layout is not None:
        numbers = tree.rules.tracer.layouts[start.variables.layout].numbers
        pairs = zip(paths, numbers(start.position), numbers(move.parent.position), strict=True)
        paths = tuple(path for path, held, wanted in pairs if held != wanted)
    return Leftover([*dict.fromkeys(path.name for path in paths)], [])


def _before_divergence(bad: Detail, good: Detail, written: set[str]) -> Leftover | None:
    """The two make the same move until a test sees something that differed from the outset.

    It has to be among the names that moves write. A list of directions differs too.
    """
    sites = [each.site for each in good.snapshots]
    # A window may begin with the end of the move before, and the first level may have its own code.
    shared = (
        (at, sites.index(each.site))
        for first in (set(sites[:3]), set(sites))
        for at, each in enumerate(bad.snapshots)
        if each.site in first
    )
    offsets = next(shared, (0, 0))
    pairs = []
    for mine, its in zip(bad.snapshots[offsets[0] :], good.snapshots[offsets[1] :], strict=False):
        if mine.site != its.site:
            break
        pairs.append((mine, its))
    outset: dict[str, bool] = {}
    for mine, its in pairs:
        for name in bad.log.site_of(mine).names:
            outset.setdefault(name, bad.log.variable(mine, name) != good.log.variable(its, name))
    found = [
        each
        for mine, its in reversed(pairs)
        for each in _tested_differences(bad, mine, good, its)
        if outset[each[0].names[0]] and written & {*each[0].names, *each[0].fields}
    ]
    # A depth counter differs too, so a number is named only if nothing larger is.
    return min(found, key=lambda each: each[1], default=(None,))[0]


def stale_variable(bad: Detail, first: Detail) -> Leftover | None:
    """An array that the move both tests and writes, and that the first move found otherwise."""
    if not (bad.snapshots and first.snapshots):
        return None
    log, outset = bad.log, bad.snapshots[0]
    tests = [each for each in bad.snapshots if log.site_of(each).kind == "test"]
    for name in log.site_of(outset).names:
        own = [each for each in tests if name in log.site_of(each).mentions]
        value = log.variable(outset, name)
        if not own or log.variable(own[0], name) != value:  # It is reset before it is used.
            continue
        function = log.site_of(own[0]).function
        statements = (s for s in log.sites if (s.kind, s.function) == ("statement", function))
        if not any(name in site.writes for site in statements):  # Such as a list of moves.
            continue
        tested = {word for each in own for word in log.site_of(each).mentions}
        for path in _differences(value, first.log.variable(first.snapshots[0], name), Path(name)):
            fields = [key for key in path.keys if isinstance(key, str)]
            if len(fields) < len(path.keys) and tested.issuperset(fields):
                return Leftover([name], fields)
    return None


def _tested_differences(
    bad: Detail, mine: Snapshot, good: Detail, its: Snapshot
) -> Iterator[tuple[Leftover, bool]]:
    """What this line reads and the two moves see differently, and whether it is a single number."""
    site = bad.log.site_of(mine)
    for name in site.mentions:
        if name in site.names and name not in site.writes:
            values = bad.log.variable(mine, name), good.log.variable(its, name)
            for path in _differences(values[0], values[1], Path(name)):
                fields = [key for key in path.keys if isinstance(key, str)]
                if set(fields) <= set(site.mentions) - {"size", "front", "back"}:
                    yield (
                        Leftover([name], fields),
                        not any(type(key) is int for key in path.keys)
                        and not isinstance(values[0], str),
                    )


def _differences(one: Value, other: Value, path: Path) -> Iterator[Path]:
    if isinstance(one, dict) and isinstance(other, dict):
        for key in one.keys() & other.keys():
            yield from _differences(one[key], other[key], path.then(key))
    elif isinstance(one, list) and isinstance(other, list):
        for at, (mine, its) in enumerate(zip(one, other, strict=False)):
            yield from _differences(mine, its, path.then(at))
    elif one != other and one is not None and other is not None:
        yield path


def _lines(tree: Tree, move: Move, bad: Detail, leftover: Leftover | None) -> list[int]:
    """Where each move begins, which is where to restore it; then what changes it, from the call
    in the search down to the write."""
    log, sites = bad.log, bad.log.sites
    if not bad.snapshots:
        return []
    words = set(leftover.fields[-1:] or leftover.names) if leftover else set()
    writes = [
        site.line
        for site in sites
        if site.kind == "statement"
        and words & {*site.writes}
        and site.function in {sites[s].function for s in move.ran}
    ]
    ran_writes = [
        log.site_of(each).line
        for each in reversed(bad.snapshots)
        if log.site_of(each).kind == "statement" and words & {*log.site_of(each).writes}
    ]
    depth = min(each.depth for each in bad.snapshots)
    own = [each for each in bad.snapshots if each.depth == depth]
    names = leftover.names if leftover else []
    changing = [
        log.site_of(after).line
        for before, after in pairwise(own)
        if any(log.number_of(before, name) != log.number_of(after, name) for name in names)
    ]
    begin = log.site_of(own[0]).line
    if tree.shape.order == "replayed" or not tree.shape.has_direction_loop:
        return [*(ran_writes or writes)[:1], *changing[:1], begin]
    return [begin, *changing[:1], *(ran_writes or writes)]
