"""Finds where a program expands and generates positions, by the shape of its loops.

All of this looks at one survey of the puzzle's first probe. Right moves help to choose between
places of the same shape, and are needed for nothing else.
"""

from collections.abc import Generator
from functools import cache

from pysolver.engine.trace.variables.discovery import Candidates
from pysolver.engine.trace.variables.orders.queued import find_queued
from pysolver.engine.trace.variables.orders.recursive import find_recursive
from pysolver.engine.trace.variables.orders.replayed import find_never_reset, find_replayed
from pysolver.engine.trace.variables.orders.streams import (
    SAMPLE,
    find_streams,
    least_legality,
    legality_of,
)
from pysolver.engine.trace.variables.positions import Reader
from pysolver.engine.trace.variables.shape import SearchShape
from pysolver.model.search import Progress


def find_shape(
    reader: Reader, candidates: Candidates, is_printed: bool
) -> Generator[Progress, None, SearchShape | None]:
    streams, scores = [], {}
    for stream in find_streams(reader, candidates):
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
    for find in (find_replayed, find_recursive, find_queued, find_never_reset):
        if shape := find(reader, good, streams):
            return shape
        yield Progress(len(scores), 0)
    return None
