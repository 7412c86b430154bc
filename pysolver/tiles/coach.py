"""What 2048 tells a player."""

from pysolver.messages import Message
from pysolver.playing import Coach
from pysolver.searching import Route
from pysolver.tiles.board import TileBoard


def outlook(board: TileBoard, route: Route | None) -> Message:
    assert route is not None
    if route.score == board.largest:
        return Message("tiles.stays", tile=route.score)
    return Message("tiles.outlook", tile=route.score, count=len(route.moves) + 1)


def goal(route: Route | None) -> Message:
    assert route is not None
    return Message("tiles.goal", tile=route.score)


COACH: Coach[TileBoard] = Coach(
    ends_at_limit=True,
    prize=lambda route: route.score,
    outlook=outlook,
    goal=goal,
    graph=lambda board, finding: None,
)
