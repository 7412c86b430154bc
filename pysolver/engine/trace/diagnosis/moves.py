"""Finds a move that gave no legal child, and has the program make it again as its first.

If it is wrong again, the move code is wrong. If it turns right, something that was left over from
an earlier move spoiled it. If neither can be shown, nothing is claimed.
"""

from collections.abc import Iterator
from itertools import islice

from pysolver.engine.trace.diagnosis.experiments import Detail, Experiments
from pysolver.engine.trace.diagnosis.first_error import FirstError
from pysolver.engine.trace.diagnosis.leaks import leak, received, stale_variable
from pysolver.engine.trace.diagnosis.lines import suspect_lines
from pysolver.engine.trace.diagnosis.printed_moves import is_printed_instead, shows_whole_moves
from pysolver.engine.trace.rules import Rules
from pysolver.engine.trace.variables.tree import Move, Node, Tree
from pysolver.model.board import MOVES, Board
from pysolver.model.messages import Message
from pysolver.model.runs import Hosted

MOST_CANDIDATES = 60
"""Wrong moves to choose from. A draft makes thousands, and the early ones will do."""
MOST_COMPARED = 400
"""Moves of each run whose lines are compared. More would only take longer."""
MOST_CONFIRMATIONS = 3
"""For one board, to bound the wait. Each costs up to four runs."""
CLEARLY_CLOSER = 2
"""A result this many times more like another direction's puts its own direction in doubt."""


def is_wrong(rules: Rules, move: Move) -> bool:
    """No move gives its child, so this holds whichever direction the program meant."""
    before = move.parent.position
    if not rules.is_valid(before) or rules.moves_to(before, move.child.position):
        return False
    # A program may mark the end of a game as it likes, so long as it goes no further.
    direction = direction_of(rules, move)
    return move.child.goes_on or not (direction and rules.step(before, direction).outcome)


def direction_of(rules: Rules, move: Move) -> str | None:
    """By its key, or else the one that its result is most like, if there is just one."""
    if move.direction:
        return move.direction
    scores = {
        way: rules.resemblance(move.parent.position, way, move.child.position) for way in MOVES
    }
    best = [way for way in MOVES if scores[way] == max(scores.values())]
    return best[0] if len(best) == 1 else None


def _directions_left(rules: Rules, node: Node) -> list[str]:
    """Those whose result is not among the node's children, unless they change nothing."""
    made = {
        way for each in node.moves for way in rules.moves_to(node.position, each.child.position)
    }
    return [way for way in MOVES if way not in made or not rules.step(node.position, way).changed]


def _meant_direction(rules: Rules, move: Move) -> str | None:
    """A wrong move was not meant for a direction that another move of its parent got right."""
    before, got = move.parent.position, move.child.position
    left = _directions_left(rules, move.parent)
    if (guess := direction_of(rules, move)) in left or not is_wrong(rules, move):
        return guess
    return max(left, key=lambda way: rules.resemblance(before, way, got), default=None)


def is_in_doubt(rules: Rules, move: Move, direction: str) -> bool:
    """Directions are learnt from a program's results, so where most are wrong they may be too."""
    before, got = move.parent.position, move.child.position
    scores = [rules.resemblance(before, way, got) for way in _directions_left(rules, move.parent)]
    own = rules.resemblance(before, direction, got)
    return got != before and max(scores, default=0) > CLEARLY_CLOSER * own


def wrong_moves(tree: Tree) -> Iterator[Move]:
    return (move for move in tree.moves if is_wrong(tree.rules, move))


def find_move_error(experiments: Experiments, tree: Tree) -> Hosted[FirstError | None]:
    if experiments.watcher.is_printed:
        return (yield from _from_prints(experiments, tree))
    rules = experiments.rules
    early = list(islice(wrong_moves(tree), MOST_CANDIDATES))
    # A move in the direction that the program tries first is the easiest to make its first.
    early.sort(key=lambda move: move.key != tree.moves[0].key)
    distinct = {(move.parent.position, move.key): move for move in reversed(early)}
    chosen = [move for move in early if move in distinct.values()]
    for move in chosen[:MOST_CONFIRMATIONS]:
        if direction := direction_of(rules, move):
            confirm = _by_skipping if move.parent.rounds else _from_the_start
            if error := (yield from confirm(experiments, tree, move, direction)):
                return error
    return None


def _from_prints(experiments: Experiments, tree: Tree) -> Hosted[FirstError | None]:
    rules = experiments.rules
    for move in islice(wrong_moves(tree), MOST_CONFIRMATIONS):
        before, got = move.parent.position, move.child.position
        fresh = yield from experiments.tree(before)
        direction = _meant_direction(rules, move)
        if direction and is_printed_instead(fresh, direction, got):
            probe = yield from experiments.tree(rules.tracer.probes[0])
            if shows_whole_moves(probe):
                return wrong_move(rules, before, direction, got, [])
    return None


def _by_skipping(
    experiments: Experiments, tree: Tree, wrong: Move, direction: str
) -> Hosted[FirstError | None]:
    """The loop over the directions passes over the rounds before this one."""
    rules, before = experiments.rules, wrong.parent.position
    keys = [each.key for each in wrong.parent.rounds]
    if wrong.key not in keys or not tree.root.rounds:
        return (yield from _from_the_start(experiments, tree, wrong, direction))
    skipped = tree.root.rounds[0].snapshot.site, keys.index(wrong.key)
    fresh = yield from experiments.tree(before, is_brief=True, skipped=skipped)
    rounds = fresh.root.rounds[skipped[1] :]
    if not rounds or rounds[0].key != wrong.key:
        return (yield from _from_the_start(experiments, tree, wrong, direction))
    again = next((move for move in fresh.root.moves[:1] if move.key == wrong.key), None)
    if again and is_wrong(rules, again):
        return (yield from _wrong_move(experiments, fresh, again, direction))
    step = rules.step(before, direction)
    if again and rules.gives(before, direction, again.child.position):
        right = yield from experiments.detail(fresh, again.steps)
    elif not again and (step.outcome or not step.changed):  # Then no child is the right result.
        end = rounds[1].snapshot.step if rounds[1:] else fresh.root.end
        right = yield from experiments.detail(fresh, range(rounds[0].snapshot.step, end))
    else:
        return None
    return leak(tree, wrong, direction, (yield from experiments.detail(tree, wrong.steps)), right)


def _from_the_start(
    experiments: Experiments, tree: Tree, wrong: Move, direction: str
) -> Hosted[FirstError | None]:
    """With no loop to skip, the other directions may still come first."""
    rules, before = experiments.rules, wrong.parent.position
    is_idle = wrong.child.position == before
    is_first = len({move.key for move in tree.moves}) > 1 and wrong.key == tree.moves[0].key
    fresh = tree
    if before != tree.log.board:
        fresh = yield from experiments.tree(before, is_brief=is_first)
    if fresh.shape.order == "replayed" and is_idle and not (is_first or fresh.log.is_cut):
        # From the start, a move that does nothing looks like a reset, but its result is missing.
        left = [w for w in _directions_left(rules, fresh.root) if rules.step(before, w).changed]
        if left:
            way = direction if direction in left else left[0]
            return (yield from _wrong_move(experiments, tree, wrong, way))
    if not (again := _made_again(fresh, wrong, direction)):
        return (yield from _by_mirroring(experiments, before, direction, tree))
    direction = _meant_direction(rules, again) or direction
    if rules.gives(before, direction, again.child.position):
        # It has to be the same code that turned right, and an idle move resembles no direction.
        if wrong.direction != direction and (fresh.shape.directions or is_idle):
            return None
        bad = yield from experiments.detail(tree, wrong.steps)
        good = yield from experiments.detail(fresh, again.steps)
        return leak(tree, wrong, direction, bad, good)
    if not is_wrong(rules, again):
        return None
    if again is not fresh.moves[0]:  # The moves before it may have spoiled it here too.
        bad = yield from experiments.detail(fresh, again.steps)
        if received(fresh, again, direction, bad):
            return leak(fresh, again, direction, bad, None)
        first = yield from experiments.detail(fresh, fresh.moves[0].steps)
        if stale_variable(bad, first):
            suspected = fresh, again, bad, first
            return (yield from _by_mirroring(experiments, before, direction, tree, suspected))
    return (yield from _wrong_move(experiments, fresh, again, direction))


def _made_again(fresh: Tree, wrong: Move, direction: str) -> Move | None:
    """Any wrong move goes before a right one, since the direction may only have been guessed."""
    moves = fresh.root.moves
    alike = [move for move in moves if move.child.position == wrong.child.position]
    faulty = [move for move in moves if is_wrong(fresh.rules, move)]
    own = [move for move in moves if direction_of(fresh.rules, move) == direction]
    return next(iter(alike or [move for move in own if move in faulty] or faulty or own), None)


def _by_mirroring(
    experiments: Experiments,
    before: Board,
    direction: str,
    tree: Tree,
    suspected: tuple[Tree, Move, Detail, Detail] | None = None,
) -> Hosted[FirstError | None]:
    """The same move on a turned board, so that it is in the direction that comes first."""
    rules, first = experiments.rules, direction_of(experiments.rules, tree.moves[0])
    mirrors = rules.puzzle.cases().mirrors
    after = rules.step(before, direction)
    if not first or after.outcome:
        return None
    results = mirrors(after.after)
    turned = next(
        (each for each in mirrors(before) if rules.step(each, first).after in results), None
    )
    if not turned:
        return None
    fresh = yield from experiments.tree(turned, is_brief=True)
    if fresh.moves and is_wrong(rules, fresh.moves[0]):
        return (yield from _wrong_move(experiments, fresh, fresh.moves[0], first))
    if suspected and fresh.moves and rules.gives(turned, first, fresh.moves[0].child.position):
        own_tree, move, bad, good = suspected
        return leak(own_tree, move, direction, bad, good)
    return None


def _wrong_move(
    experiments: Experiments, tree: Tree, move: Move, direction: str
) -> Hosted[FirstError | None]:
    rules, before, got = experiments.rules, move.parent.position, move.child.position
    if is_in_doubt(rules, move, direction):
        return None
    step = rules.step(before, direction)
    judged = [each for other in experiments.trees for each in other.moves[:MOST_COMPARED]]
    wrong = [each.ran for each in judged if is_wrong(rules, each)]
    right = [
        each.ran
        for each in judged
        if rules.is_valid(each.parent.position)
        and rules.moves_to(each.parent.position, each.child.position)
    ]
    detail = yield from experiments.detail(tree, move.steps)
    lines = suspect_lines(detail, step.after, got, wrong, right)
    return wrong_move(rules, before, direction, got, lines)


def wrong_move(rules: Rules, before: Board, move: str, got: Board, lines: list[int]) -> FirstError:
    contrast = rules.tracer.contrast(rules.step(before, move), got)
    message = Message("trace.wrong-move", move=Message(f"trace.arrow.{move}"), contrast=contrast)
    return FirstError("wrong-move", message, lines, before, before, move, got)
