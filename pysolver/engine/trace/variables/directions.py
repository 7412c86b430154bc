"""Finds what tells the direction of a program's move: a loop's counter, a parameter or a place."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import pairwise

from pysolver.engine.trace.decoding.log import Log
from pysolver.engine.trace.decoding.watching import SURVEY_QUOTA
from pysolver.engine.trace.variables.positions import Reader
from pysolver.engine.trace.variables.tree import Move, SearchShape, Tree, key_at
from pysolver.model.board import MOVES

MOST_KEYS = 2 * len(MOVES)
"""A program may have its four moves twice, as for the first level and the rest."""
ENOUGH_MOVES = 16
"""A survey ends early in a busy loop. A key has to be seen for half of these."""
LOOP_BONUS = 0.03
"""A loop wins a tie, since its rounds also show the moves that gave no child."""
SURE = 0.9
"""A key whose moves are this right has that direction, even if another key has it too."""

Keyed = Sequence[tuple[Hashable, Move]]


def with_directions(reader: Reader, shape: SearchShape) -> SearchShape:
    """Whatever sorts the moves best, so that each kind most resembles one direction."""
    tree, log = Tree(reader, shape), reader.log
    options: list[tuple[SearchShape, Keyed]] = [(shape, [(move.key, move) for move in tree.moves])]
    for sites, names in _possible_keys(log):
        is_loop = log.sites[min(sites)].kind == "loop" and shape.order != "replayed"
        option = shape._replace(
            direction_sites=sites, direction_names=names, has_direction_loop=is_loop
        )
        options.append((option, _keyed(log, tree.moves, sites, names)))
    scored = []
    for option, keyed in options:
        directions, score = _assign(reader, keyed)
        covers = 2 * len(keyed) >= min(len(tree.moves), ENOUGH_MOVES)
        is_brief = not option.direction_sites or all(map(_may_be_direction, directions))
        if covers and is_brief and 1 < len(directions) <= MOST_KEYS and score > 0:
            ways = [directions.get(key) for key, _ in keyed]
            bonus = LOOP_BONUS * option.has_direction_loop
            scored.append((score + bonus, ways, option._replace(directions=directions)))
    scored.sort(key=lambda each: -each[0])
    # Scores are means over different moves, so a loop that tells the same directions wins too.
    for _, ways, option in scored:
        is_alike = all(one == other for one, other in zip(ways, scored[0][1], strict=False))
        if option.has_direction_loop and is_alike:
            return option
    return scored[0][2] if scored else shape


def _may_be_direction(key: Hashable) -> bool:
    """A word, an index or a pair of offsets. A position sorts the moves well too, by chance."""
    numbers = [int(each) for each in re.findall(r"\d+", str(key))]
    return len(numbers) <= 2 and max(numbers, default=0) <= len(MOVES)


def _possible_keys(log: Log) -> Iterator[tuple[frozenset[int], Sequence[str]]]:
    alike = defaultdict(set)
    for number in log.by_site:
        site = log.sites[number]
        names = [name for name in site.writes or site.mentions if name in site.names]
        if site.kind == "loop" and names:
            alike[tuple(site.mentions), tuple(names)].add(number)
            yield frozenset([number]), names
        elif site.kind == "enter":
            yield from ((frozenset([number]), each) for each in [*zip(names), *pairwise(names)])
    yield from ((frozenset(sites), names) for (_, names), sites in alike.items() if len(sites) > 1)


def _keyed(log: Log, moves: Sequence[Move], sites: frozenset[int], names: Sequence[str]) -> Keyed:
    """Each move with the values there just before it, for as long as the survey has those."""
    snapshots = sorted(each for site in sites for each in log.by_site[site])
    full = [log.by_site[site] for site in sites if len(log.by_site[site]) >= SURVEY_QUOTA]
    horizon = min((each[-1].step for each in full), default=log.steps)
    keyed, last_end = [], 0
    for move in moves:
        end = move.steps[-1]
        at = bisect_right(snapshots, end, key=lambda each: each.step) - 1
        if end <= horizon:
            is_own = at >= 0 and snapshots[at].step >= last_end
            keyed.append((key_at(log, snapshots[at], names) if is_own else None, move))
        last_end = end
    return keyed


def _assign(reader: Reader, keyed: Keyed) -> tuple[dict[Hashable, str], float]:
    """Each key's direction, and how well the moves bear that out on average."""
    totals: dict[tuple[Hashable, str], float] = defaultdict(float)
    counts: dict[Hashable, int] = defaultdict(int)
    for key, move in keyed:
        if key is not None:
            counts[key] += 1
            for way in MOVES:
                totals[key, way] += reader.rules.resemblance(
                    move.parent.position, way, move.child.position
                )
    directions: dict[Hashable, str] = {}
    for key, way in sorted(totals, key=lambda each: -totals[each] / counts[each[0]]):
        is_sure = totals[key, way] >= SURE * counts[key]
        is_free = way not in directions.values() or len(counts) > len(MOVES)
        if key not in directions and (is_free or is_sure):
            directions[key] = way
    # More keys always sort better, so each beyond four has to earn its place.
    surplus = LOOP_BONUS * max(0, len(counts) - len(MOVES)) / len(MOVES)
    return directions, sum(totals[each] for each in directions.items()) / max(
        len(keyed), 1
    ) - surplus
