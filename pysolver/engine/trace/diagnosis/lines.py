"""The lines to look at for a wrong move."""

from collections.abc import Collection, Sequence
from math import sqrt

from pysolver.engine.trace.decoding.log import Snapshot
from pysolver.engine.trace.diagnosis.experiments import Detail
from pysolver.engine.trace.diagnosis.first_error import best_lines
from pysolver.model.board import Board

Runs = Sequence[Collection[int]]
"""For each move, the sites that it passed."""

TELLING = 1.1
"""A site must be this much more suspect than one that every move passes, to be named for it."""


def suspect_lines(
    detail: Detail, expected: Board, got: Board, wrong: Runs, right: Runs
) -> list[int]:
    """The last write to the wrong value, and what runs in wrong moves more than in right ones."""
    sites = detail.log.sites
    write, passed = _last_write(detail, expected, got), detail.snapshots
    suspicion = {each.site: _ochiai(each.site, wrong, right) for each in passed}
    common = sqrt(len(wrong) / max(len(wrong) + len(right), 1))
    order = {each.site: each.step for each in passed}
    telling = [site for site, score in suspicion.items() if score > TELLING * common]
    telling.sort(
        key=lambda site: (
            round(suspicion[site], 2),
            sites[site].kind != "enter",
            bool(sites[site].writes),
            order[site],
        ),
        reverse=True,
    )
    chosen = telling[:2]
    if write:
        is_best = not telling or suspicion[write.site] * TELLING > suspicion[telling[0]]
        chosen = [write.site, *telling[:1]] if is_best else [*telling[:1], write.site]
        chosen += _decisions(detail, write)
    chosen += [
        *telling,
        *(each.site for each in reversed(passed) if sites[each.site].kind == "test"),
        *(each.site for each in passed),
    ]
    return best_lines(sites[site].line for site in chosen)


def _ochiai(site: int, wrong: Runs, right: Runs) -> float:
    """The usual measure of spectrum-based fault localisation."""
    in_wrong, in_right = (sum(site in ran for ran in runs) for runs in (wrong, right))
    return in_wrong / sqrt(len(wrong) * (in_wrong + in_right)) if in_wrong else 0


def _last_write(detail: Detail, expected: Board, got: Board) -> Snapshot | None:
    misplaced = set(got.pieces()) ^ set(expected.pieces())
    latest: dict[object, Board] = {}
    changes: dict[object, list[tuple[Snapshot, bool]]] = {}
    finished = None
    for snapshot, variables, position in detail.held:
        before = latest.setdefault(variables, position)
        if position != before:
            is_wrong_part = bool(misplaced & (set(before.pieces()) ^ set(position.pieces())))
            changes.setdefault(variables, []).append((snapshot, is_wrong_part))
            latest[variables] = position
            if position == got and not finished:
                finished = snapshot, changes[variables][:]
    if not finished:
        first = next((each.snapshot for each in detail.held if each.position == got), None)
        is_new = first and first is not detail.snapshots[0]
        return first if is_new else None
    snapshot, steps = finished
    return next((each for each, is_wrong in reversed(steps) if is_wrong), snapshot)


def _decisions(detail: Detail, write: Snapshot) -> list[int]:
    """What led to the write or cut it short: a jump out of its loop, the last write of a function
    that it calls, and the test or the loop that holds it."""
    sites = detail.log.sites
    holders = []
    parent = sites[write.site].parent
    while parent is not None and sites[parent].kind != "enter":
        holders.append(parent)
        parent = sites[parent].parent
    loop = next((each for each in holders if sites[each].kind == "loop"), None)
    jumps = []
    for each in detail.snapshots:
        test = sites[each.site].parent
        is_out = sites[each.site].kind == "jump" and "break" in sites[each.site].mentions
        if write.step >= each.step or not is_out or test is None:
            continue
        if sites[test].parent == loop or (loop is None and each.depth < write.depth):
            jumps.append(test)
    earlier = [each for each in detail.snapshots if each.step < write.step]
    called = []
    while earlier and earlier[-1].depth > write.depth:
        called.append(earlier.pop().site)
    return [*jumps[:1], *[site for site in called if sites[site].writes][:1], *holders[:1]]
