"""The positions that pass each site, and how nearly they follow from one another by the rules."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pysolver.engine.trace.decoding.log import Snapshot
from pysolver.engine.trace.rules import Rules
from pysolver.engine.trace.variables.discovery import Candidates
from pysolver.engine.trace.variables.positions import PositionVariables, Reader
from pysolver.model.board import MOVES, Board

SAMPLE = 16
"""Of a site's positions. That covers two levels of a search, and keeps this quick."""
NEARLY_LEGAL = 0.8
"""If one site's positions are this legal, the moves work, and a site far below is in mid-move."""
FAR_BELOW = 0.7
RECENT = 5
"""The positions before an illegal one that may be its parent: that and its four children."""


class Stream(NamedTuple):
    """The positions that some variables held at one site."""

    site: int
    variables: PositionVariables
    snapshots: Sequence[Snapshot]
    positions: tuple[Board, ...]


def find_streams(reader: Reader, candidates: Candidates) -> Iterator[Stream]:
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
