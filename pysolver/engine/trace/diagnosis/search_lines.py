"""The lines to look at when the moves are right and the search is not."""

import re
from collections.abc import Collection

from pysolver.engine.trace.decoding.log import Log, Snapshot
from pysolver.engine.trace.diagnosis.experiments import Detail
from pysolver.engine.trace.variables.tree import Node, Tree

_NAMED_LIMIT = re.compile(r"(?i:.*limit.*|max_?(?:depth|move|count|cnt|tr).*)")
_NOT_STANDARD_OUTPUT = {"stderr", "cerr", "err"}


def last_decisions(detail: Detail, node: Node) -> list[int]:
    """The last tests of the search's own function, each followed by what writes the table that it
    looks in, as a visited check does."""
    assert node.snapshot
    log = detail.log
    depth = node.rounds[0].snapshot.depth if node.rounds else node.snapshot.depth
    own: list[Snapshot] = []
    for snapshot in detail.snapshots:
        if snapshot.depth < depth and own:
            break
        if snapshot.depth == depth:
            own.append(snapshot)
    lines = []
    for snapshot in reversed(own):
        test = log.site_of(snapshot)
        if test.kind == "test":
            lines.append(test.line)
            tables = {
                name
                for name in test.mentions
                if name in test.names and type(log.variable(snapshot, name)) not in (int, str)
            }
            fills = [
                site.line
                for site in log.sites
                if site.kind == "statement" and site.function == test.function
                if tables & {*site.writes, *site.mentions[:1]} and 0 < site.line - test.line <= 2
            ]
            lines += fills[:1] if len(lines) == 1 else []
    return lines or [log.site_of(each).line for each in own[-1:]]


def limit_lines(log: Log, limit: int) -> list[int]:
    """Those that were run and name a number near the limit: the tests and loops first."""
    near = {str(limit + each) for each in (-1, 0, 1, 2)} - {"4"} if limit else {"9", "10", "11"}
    found = [
        (site.kind not in ("test", "loop"), bool(site.writes) and site.kind == "loop", site.line)
        for site, count in zip(log.sites, log.counts, strict=True)
        if count and site.kind != "enter"
        if near & {*site.mentions} or any(map(_NAMED_LIMIT.fullmatch, site.mentions))
    ]
    four = [
        s.line
        for s, count in zip(log.sites, log.counts, strict=True)
        if count and s.kind == "test" and "4" in s.mentions
    ]
    return [line for *_, line in sorted(found)] + (four if limit == 5 else [])


def print_sites(log: Log, print_names: Collection[str]) -> list[int]:
    """Those that printed to standard output, the last to do so first."""
    found = [
        number
        for number, site in enumerate(log.sites)
        if log.counts[number] and site.kind in ("statement", "jump")
        if {*site.mentions} & {*print_names} and not {*site.mentions} & _NOT_STANDARD_OUTPUT
    ]
    return sorted(found, key=lambda number: -log.lasts[number])


def answer_lines(log: Log, print_names: Collection[str]) -> list[int]:
    """Where the variable that is printed last got its values, the tests that guard that, and the
    print itself."""
    lines = []
    for printing in (log.sites[each] for each in print_sites(log, print_names)[:1]):
        printed = {*printing.mentions} & {*printing.names}
        writers = [
            number
            for number, site in enumerate(log.sites)
            if site.kind == "statement" and printed & {*site.writes} and site.parent is not None
        ]
        for writer in (log.sites[n] for n in sorted(writers, key=lambda n: -log.counts[n])[:1]):
            guard = log.sites[writer.parent or 0]
            lines += [writer.line, *[guard.line] * (guard.kind == "test")]
        lines.append(printing.line)
    return lines


def guard_lines(tree: Tree, move: str) -> list[int]:
    """Where each direction has code of its own: the test in front of that direction's."""
    shape, sites = tree.shape, tree.log.sites
    places = [key for key, way in shape.directions.items() if way == move and isinstance(key, int)]
    guards = (
        place if sites[place].kind == "test" else sites[place].parent
        for place in places
        if place >= 0
    )
    return [sites[each].line for each in guards if each is not None and sites[each].kind == "test"]
