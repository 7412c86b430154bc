"""Why a program does not finish, where a watched run shows it."""

from collections import Counter
from typing import NamedTuple

from pysolver.engine.trace.decoding.log import Log
from pysolver.engine.trace.decoding.watching import Watcher
from pysolver.engine.trace.variables.tree import Tree
from pysolver.model.board import Board
from pysolver.model.messages import Message
from pysolver.model.runs import Hosted

LAST_STEPS = 300
"""Enough for a few rounds of a loop that rolls a piece."""
SAME_ROUNDS, MOST_STATES = 4, 2
"""Four rounds leave no doubt. A piece that steps on and back again has two states."""
REPEATS = 20
"""A search with a visited check expands a position once, and one that ignores depth a few times."""


class Slowness(NamedTuple):
    reason: Message | None = None
    line: int | None = None
    is_endless: bool = False
    repeats_positions: bool = False


def find_endless_loop(watcher: Watcher, board: Board, move: str = "") -> Hosted[Slowness | None]:
    """A loop that the program has not left for half of its run, and whose rounds are all alike."""
    plan = watcher.plan(board, {})
    plan = plan._replace(window=range(plan.steps - LAST_STEPS, plan.steps))
    log = yield from watcher.run(board, plan, move)
    for loop in _unfinished_loops(log):
        site = log.sites[loop]
        # A counter that only ever grows changes nothing that the loop looks at.
        inner = [log.sites[number] for number, step in enumerate(log.lasts) if step > log.steps / 2]
        tested = {name for each in inner if each.kind != "statement" for name in each.mentions}
        states = Counter(
            tuple(log.number_of(each, name) for name in sorted(tested))
            for each in log.by_site.get(loop, ())
        )
        if not site.writes and len(states) <= MOST_STATES and states.total() >= SAME_ROUNDS:
            return Slowness(Message("trace.endless", line=site.line), site.line, is_endless=True)
    return None


def _unfinished_loops(log: Log) -> list[int]:
    def is_recent(site: int | None) -> bool:
        return site is not None and log.lasts[site] > log.steps / 2

    return [
        number
        for number, site in enumerate(log.sites)
        if log.is_cut and site.kind == "loop" and is_recent(number) and not is_recent(site.parent)
    ]


def repetition(tree: Tree) -> Slowness | None:
    count = tree.log.counts[tree.shape.expand_site]
    distinct = len({node.position for node in tree.nodes})
    if len(tree.nodes) < REPEATS * distinct:
        return None
    message = Message("trace.repeats", positions=distinct, count=f"{count:,}")
    return Slowness(message, tree.log.sites[tree.shape.expand_site].line, repeats_positions=True)
