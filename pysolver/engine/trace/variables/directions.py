"""Finds what tells the direction of a program's move.

A *key* is anything that is the same for each move in one direction: a loop's counter, a parameter,
a variable, the branch that was taken, or the place where the child was handed on. The best key
sorts the moves so that each group most resembles one direction.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import pairwise

from pysolver.engine.trace.decoding.log import Log, Snapshot
from pysolver.engine.trace.rules import Rules
from pysolver.engine.trace.variables.positions import IndexedBy, Path, Reader, parts_of
from pysolver.engine.trace.variables.shape import KeyVariables, SearchShape
from pysolver.engine.trace.variables.tree import Tree, branches_taken
from pysolver.model.board import MOVES, Board
from pysolver.model.snapshots import Value

MOST_PASSAGES = 3
"""For each move, as when it makes a call for each piece. A busier site is deep within the move."""
LOOP_WEIGHT = 1.15
"""A loop of three rounds or more is preferred: its rounds also show moves that gave no child."""

KeyedMoves = Mapping[tuple[Board, Board], Hashable]
"""The key of each move, by its parent and its child."""


def possible_keys(survey: Reader, shape: SearchShape) -> list[KeyVariables]:
    """Those that are set about once a move, and take a few small values."""
    log = survey.log
    moves = log.counts[shape.expand_site] * (1 if shape.moves_singly else len(MOVES))

    def is_possible(option: KeyVariables) -> bool:
        passages = max(log.counts[site] for site in option.sites)
        if passages > MOST_PASSAGES * moves:
            return False
        snapshots = [each for site in option.sites for each in log.by_site[site]]
        values = (survey.follow(each, path) for each in snapshots for path in option.paths)
        if not all(map(_may_be_direction, values)):
            return False
        return len({option.key_at(survey, each) for each in snapshots}) > 1

    return list(dict.fromkeys(filter(is_possible, _assigned_variables(log, shape))))


def _assigned_variables(log: Log, shape: SearchShape) -> Iterator[KeyVariables]:
    alike_loops = defaultdict(set)
    for number, (first, *_) in log.by_site.items():
        site, own = log.sites[number], frozenset([number])
        paths = tuple(Path(name) for name in site.writes or site.mentions if name in site.names)
        if site.kind == "loop" and paths:
            alike_loops[tuple(site.mentions), paths].add(number)
            yield KeyVariables(own, paths)
        elif site.kind == "enter":
            yield from (KeyVariables(own, each) for each in [*zip(paths), *pairwise(paths)])
        if shape.moves_singly and site.writes:
            yield from (
                KeyVariables(own, (path,)) for path in _stored_directions(log, first, paths)
            )
    for (_, counters), sites in alike_loops.items():
        if len(sites) > 1:
            yield KeyVariables(frozenset(sites), counters)


def _stored_directions(log: Log, snapshot: Snapshot, written: Sequence[Path]) -> Iterator[Path]:
    """Where a direction chosen earlier is read back: `plan[turn]`, `way` or `state.way`."""
    site = log.site_of(snapshot)
    for path in written:
        if site.kind == "loop":
            body = (each for each in log.sites if each.function == site.function)
            lists = {a for each in body for a, b in pairwise(each.mentions) if b == path.name}
            yield from (Path(name, (IndexedBy(path.name),)) for name in site.names if name in lists)
        else:
            parts = parts_of(log.variable(snapshot, path.name), path)
            yield from (at for at, _ in parts if len(at.keys) <= 1)


def _may_be_direction(value: Value) -> bool:
    """A word, an index or a pair of offsets. A position sorts the moves well too, by chance."""
    if isinstance(value, list | dict):
        items = list(value.values()) if isinstance(value, dict) else value
        return len(items) <= 2 and all(map(_may_be_direction, items))
    return abs(value) <= len(MOVES) if isinstance(value, int) else str(value).isalpha()


def with_directions(tree: Tree, variables: Sequence[KeyVariables]) -> SearchShape:
    """The tree's run has to have every snapshot of the `variables`."""
    scored = []
    for option, keys in _options(tree, variables):
        # A replay makes its first moves over and over, and they must not outweigh the rest.
        distinct = {
            (move.parent.position, move.child.position): key
            for move, key in zip(tree.moves, keys, strict=True)
        }
        known = [key for key in distinct.values() if key is not None]
        if len({*known}) > 1 and 2 * len(known) > len(distinct):
            directions, score = _assign(tree.rules, distinct)
            # A leak spoils many moves, and a loop's rounds can be tried one by one instead.
            if option.has_direction_loop or _is_borne_out(tree.rules, distinct, directions):
                weight = LOOP_WEIGHT if option.has_direction_loop and len(directions) > 2 else 1
                scored.append((weight * score, option._replace(directions=directions)))
    return max(scored, key=lambda each: each[0], default=(0, tree.shape))[1]


def _options(
    tree: Tree, variables: Sequence[KeyVariables]
) -> Iterator[tuple[SearchShape, list[Hashable]]]:
    """Each with the key that it gives to each of the tree's moves."""
    shape, log = tree.shape, tree.log
    if not shape.moves_singly:
        yield shape, [move.key for move in tree.moves]
    for each in variables:
        is_loop = not shape.moves_singly and log.sites[min(each.sites)].kind == "loop"
        option = shape._replace(direction_variables=each, has_direction_loop=is_loop)
        yield option, [*_last_values(tree, each)]
    for tests in _chains_of_tests(log):
        keys = [branches_taken(log.sites, tests, move.ran) for move in tree.moves]
        yield shape._replace(direction_tests=tests), keys


def _last_values(tree: Tree, variables: KeyVariables) -> Iterator[Hashable]:
    """For each move, those that were set since the move before it. None if there are none."""
    snapshots = sorted(each for site in variables.sites for each in tree.log.by_site.get(site, ()))
    last_end = 0
    for move in tree.moves:
        at = bisect_left(snapshots, move.steps[-1], key=lambda each: each.step) - 1
        is_own = at >= 0 and snapshots[at].step >= last_end
        yield variables.key_at(tree.reader, snapshots[at]) if is_own else None
        last_end = move.steps[-1]


def _chains_of_tests(log: Log) -> list[frozenset[int]]:
    """The tests of one variable in one function, as in `if way == 0 ... elif way == 1`."""
    chains = defaultdict(set)
    for number, site in enumerate(log.sites):
        tested = [name for name in site.mentions if name in site.names]
        if site.kind == "test" and tested:
            chains[site.function, tested[0]].add(number)
    return [frozenset(tests) for tests in chains.values()]


def _assign(rules: Rules, keyed: KeyedMoves) -> tuple[dict[Hashable, str], float]:
    """Each key's direction, and how much the moves resemble theirs on average."""
    totals: dict[tuple[Hashable, str], float] = defaultdict(float)
    counts = Counter(key for (before, got), key in keyed.items() if got != before)
    for (before, got), key in keyed.items():
        for way in MOVES if key is not None else ():
            # Code that does nothing at all would pass for the direction that was just played.
            totals[key, way] += rules.resemblance(before, way, got) if got != before else 0
    means = {each: total / max(counts[each[0]], 1) for each, total in totals.items()}
    directions: dict[Hashable, str] = {}
    # A program may have a move twice, as for each marble in front, so right keys may share one.
    while options := [
        (mean, way not in directions.values(), counts[key], key, way)
        for (key, way), mean in means.items()
        if key not in directions and (mean == 1 or way not in directions.values())
    ]:
        *_, key, way = max(options, key=lambda each: each[:3])
        directions[key] = way
    return directions, sum(totals[each] for each in directions.items()) / len(keyed)


def _is_borne_out(rules: Rules, keyed: KeyedMoves, directions: Mapping[Hashable, str]) -> bool:
    """Whether the moves that are legal go in the directions of their keys."""
    return all(
        rules.gives(before, directions[key], got)
        for (before, got), key in keyed.items()
        if key in directions and got != before
        if rules.is_valid(before) and rules.moves_to(before, got)
    )
