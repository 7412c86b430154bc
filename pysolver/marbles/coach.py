"""What the marble escape tells a player, and how its search is shown."""

from pysolver.board import MOVES
from pysolver.marbles.board import MarbleBoard
from pysolver.marbles.rules import apply
from pysolver.marbles.search import moves_to, pack, unpack
from pysolver.messages import Json, Message
from pysolver.playing import Coach
from pysolver.searching import Finding, Route

MAX_DRAWN_STATES = 500


def outlook(board: MarbleBoard, route: Route | None) -> Message:
    if route is None:
        return Message("marbles.dead-end")
    return Message("marbles.outlook", count=len(route.moves) + 1)


def graph(board: MarbleBoard, finding: Finding) -> list[Json] | None:
    """The search's table of parents in queue order, with what became of each tilt.

    States that were still in the queue when the search won have no tilts.
    """
    parents = finding.parents
    if len(parents) > MAX_DRAWN_STATES:
        return None
    numbers = {state: number for number, state in enumerate(parents)}
    winning = finding.route.moves if finding.route else None
    nodes, is_searching = [], True
    for state, parent in parents.items():
        position, moves = unpack(board, state), moves_to(state, parents)
        tilts: list[Json] = []
        for move in MOVES if is_searching else "":
            step = apply(position, move)
            after = None if step.outcome else pack(step.after)
            if step.outcome == "lost" or moves + move == winning:
                tilts.append({"move": move, "result": step.outcome, "to": None})
            elif after in numbers:
                is_new = moves_to(after, parents) == moves + move
                result = "new" if is_new else "seen"
                tilts.append({"move": move, "result": result, "to": numbers[after]})
            if moves + move == winning:
                is_searching = False
                break
        pieces = position.pieces()
        nodes.append({"pieces": pieces, "moves": moves, "parent": numbers[parent], "tilts": tilts})
    return nodes


COACH = Coach(
    ends_at_limit=False,
    prize=lambda route: 0,
    outlook=outlook,
    goal=lambda route: Message("marbles.goal" if route else "marbles.impossible"),
    graph=graph,
)
