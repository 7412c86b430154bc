"""The boards that a program held, for the student to look through where nothing is proved."""

from typing import NamedTuple

from pysolver.engine.trace.diagnosis.moves import direction_of
from pysolver.engine.trace.diagnosis.search import Departure
from pysolver.engine.trace.variables.discovery import Candidates
from pysolver.engine.trace.variables.positions import Reader
from pysolver.engine.trace.variables.tree import Tree
from pysolver.model.board import MOVES, Board, Piece, Step

MOST_LEGAL = 3000
"""Positions that are worked out, to tell the legal ones. Five moves give at most 1,365."""
MOST_PIECES = 40_000
"""In all the boards together, so that a large board stays quick to send."""


class FirstMove(NamedTuple):
    right: Step[Board]
    mistaken: Step[Board] | None
    """The program's own, if it differs."""
    is_made: bool
    """Whether the program went on from it at all."""


class HeldBoard(NamedTuple):
    pieces: list[Piece]
    is_legal: bool


class LineBoards(NamedTuple):
    line: int
    """0 for what the program printed."""
    names: str
    boards: list[int]
    """In the order in which the line held them, as indices into `Debugger.boards`."""


class Debugger(NamedTuple):
    first_moves: list[FirstMove]
    route: list[Step[Board]]
    """A best route, as far as the program followed it, and then the move that it did not."""
    lines: list[LineBoards]
    boards: list[HeldBoard]


def debugger(
    survey: Reader, candidates: Candidates, tree: Tree | None, departure: Departure | None
) -> Debugger:
    rules, log = survey.rules, survey.log
    legal = rules.reachable(log.board, MOST_LEGAL)
    numbers: dict[Board, int] = {}
    most = MOST_PIECES // (len(log.board.pieces()) + 1)
    lines: dict[int, LineBoards] = {}
    for number, snapshots in sorted(log.by_site.items()):
        site = log.sites[number]
        options = [
            (variables, [board for each in snapshots if (board := survey.read(each, variables))])
            for variables in candidates.get(site.function, ())
        ]
        # What the line itself works on, or else what changes most there.
        variables, boards = max(
            options,
            key=lambda each: (
                bool(each[1]),
                len({*each[0].names} & {*site.writes}),
                len({*each[0].names} & {*site.mentions}),
                len({*each[1]}),
                sum(board in legal for board in each[1]),
            ),
            default=(None, []),
        )
        kept = [
            numbers.setdefault(b, len(numbers))
            for b in boards
            if b in numbers or len(numbers) < most
        ]
        if variables and kept and (site.line not in lines or site.kind == "statement"):
            lines[site.line] = LineBoards(site.line, ", ".join(variables.names), kept)
    held = [
        HeldBoard(board.pieces(), not legal.keys().isdisjoint(rules.forms(board)))
        for board in numbers
    ]
    is_shown = departure and departure.node.position in legal
    route = legal[departure.node.position] + departure.move if departure and is_shown else ""
    steps = rules.puzzle.replay(log.board, route)
    return Debugger(_first_moves(tree) if tree else [], steps, list(lines.values()), held)


def _first_moves(tree: Tree) -> list[FirstMove]:
    rules, start, found = tree.rules, tree.root.position, []
    for way in MOVES:
        step = rules.step(start, way)
        own = [each.child.position for each in tree.root.moves if direction_of(rules, each) == way]
        possible = [each for each in tree.root.moves if each.direction in (None, way)]
        is_right = any(rules.gives(start, way, each.child.position) for each in possible)
        mistaken = rules.tracer.mistaken(step, own[0]) if own and not is_right else None
        found.append(FirstMove(step, mistaken, is_right or bool(own)))
    return found
