"""Recognises a search that plays each list of moves from the start, on one board."""

from bisect import bisect
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from pysolver.engine.trace.variables.orders.choosing import (
    best_fit,
    earliest_that_fits,
    fit_of,
    shape_at,
)
from pysolver.engine.trace.variables.orders.streams import (
    Stream,
)
from pysolver.engine.trace.variables.positions import Reader
from pysolver.engine.trace.variables.shape import SearchShape
from pysolver.engine.trace.variables.tree import Tree
from pysolver.model.board import MOVES, Board

LONGEST_REPLAY = 12
"""Moves from one reset to the next. The longest limit is ten."""


def find_replayed(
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
    shape = earliest_that_fits(reader, reset, partial(shape_at, "replayed", reader))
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
    return best_fit(reader, [*seeing, shape]) or shape


def _follows_each_list(before: Stream, after: Stream, start: Board) -> bool:
    """Whether `after` is passed between every two lists of moves, and never within one."""
    steps = [each.step for each in before.snapshots if each.step <= after.snapshots[-1].step]
    passed = {bisect(steps, each.step) for each in after.snapshots} - {len(steps)}
    resets = {at for at in range(1, len(steps)) if before.positions[at] == start}
    return bool(resets) and passed == resets


def find_never_reset(
    reader: Reader, good: Sequence[Stream], streams: Sequence[Stream]
) -> SearchShape | None:
    """One board that only ever goes on, from the start. It is trusted only if the moves work."""
    from_start = [each for each in good if each.positions[0] == reader.log.board]
    shape = earliest_that_fits(reader, from_start, partial(shape_at, "replayed", reader))
    return (
        _with_results(reader, shape, streams)
        if shape and fit_of(Tree(reader, shape)) == 1
        else None
    )
