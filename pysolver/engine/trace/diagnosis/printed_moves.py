"""Confirms a wrong move from a program's own prints, which may stand in the middle of a move."""

from pysolver.engine.trace.variables.tree import Tree
from pysolver.model.board import MOVES, Board

LEAST_LEGAL = 0.6
"""The share of legal positions, below which the print is taken to stand in mid-move."""


def shows_whole_moves(tree: Tree) -> bool:
    legal = [tree.rules.moves_to(each.parent.position, each.child.position) for each in tree.moves]
    return sum(map(bool, legal)) >= LEAST_LEGAL * len(legal)


def is_printed_instead(fresh: Tree, direction: str, got: Board) -> bool:
    """Whether a run goes on from `got`, and never shows what that first move should give."""
    rules, log = fresh.rules, fresh.log
    snapshots = log.by_site.get(fresh.shape.expand_site, ())
    printed = {fresh.reader.read(each, fresh.shape.expanded) for each in snapshots}
    nearby = {log.board}
    for _ in range(2):  # A print that skips a depth shows these.
        nearby |= {rules.step(each, move).after for each in nearby for move in MOVES}
    if log.is_cut or got not in printed or got in nearby or not rules.is_valid(got):
        return False
    right = rules.step(log.board, direction)
    children = {rules.step(got, move).after for move in MOVES} - {got, *nearby}
    return right.after not in {log.board, *printed} and not printed.isdisjoint(children)
