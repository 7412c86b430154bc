"""A game played by hand: which moves count, how it stands against par, and what to do next."""

from collections.abc import Callable, Generator
from typing import Any, Generic, NamedTuple, TypeVar

from pysolver.board import MOVES, Board, BoardT, Outcome, Step
from pysolver.errors import UsageError
from pysolver.messages import Json, Message
from pysolver.problems import Problem
from pysolver.puzzles import PUZZLES
from pysolver.searching import Finding, Progress, Route
from pysolver.solving import searching

Result = TypeVar("Result")
Thinking = Generator[Progress, None, Result]

REMEMBERED_ROUTES = 128
_routes: dict[tuple[Board, int | None], Route | None] = {}


class Coach(NamedTuple, Generic[BoardT]):
    """A puzzle's part in play and teaching, as `COACH` in its coach module."""

    ends_at_limit: bool
    prize: Callable[[Route], int]
    """What a route wins, however long it is. More is better."""
    outlook: Callable[[BoardT, Route | None], Message]
    """What a move from a board leads to, given the best route after it."""
    goal: Callable[[Route | None], Message]
    graph: Callable[[BoardT, Finding], list[Json] | None]
    """The states of a finished search, if it keeps them and they are few enough to draw."""


class Standing(NamedTuple):
    par: int | None
    goal: Message
    outcome: Outcome | None
    verdict: Message | None
    par_lost_at: int | None
    """After a game that missed par: the number of the move from which par was out of reach."""


class Option(NamedTuple):
    step: Step[Any]
    outlook: Message
    is_best: bool
    can_go_on: bool


class Game:
    def __init__(self, board: Board, problem: Problem, moves: str) -> None:
        self.puzzle = PUZZLES[board.puzzle]
        self.coach: Coach[Any] = self.puzzle.part("coach").COACH
        self.limit = problem.limit if self.coach.ends_at_limit else None
        steps = self.puzzle.replay(board, moves[: self.limit])
        self.positions: list[Board] = [board, *(step.after for step in steps)]
        self.moves = moves[: len(steps)]
        self.outcome = steps[-1].outcome if steps else None

    @property
    def is_over(self) -> bool:
        return self.outcome is not None or len(self.moves) == self.limit

    def play(self, move: str) -> Step[Any]:
        if self.is_over:
            raise UsageError(Message("play.over"))
        step = self.puzzle.apply(self.positions[-1], move)
        if not step.changed:
            raise UsageError(Message("play.no-change"))
        return step

    def hint(self) -> Thinking[str]:
        if self.is_over:
            raise UsageError(Message("play.over"))
        route = yield from self._best_from(self.positions[-1], len(self.moves))
        if not route or not route.moves:
            raise UsageError(Message("play.no-hint"))
        return route.moves[0]

    def options(self) -> Thinking[list[Option]]:
        """What each of the four moves leads to."""
        if self.is_over:
            return []
        made, options, ranks = len(self.moves) + 1, [], []
        for move in MOVES:
            step, route = self.puzzle.apply(self.positions[-1], move), None
            if step.outcome == "won":
                route = Route("", 0)
            elif step.changed and not step.outcome:
                route = yield from self._best_from(step.after, made)
            if step.outcome:
                outlook = Message(f"{self.puzzle.name}.{step.outcome}")
            elif step.changed:
                outlook = self.coach.outlook(self.positions[-1], route)
            else:
                outlook = Message("play.no-change")
            can_go_on = step.changed and not step.outcome and made != self.limit
            options.append(Option(step, outlook, False, can_go_on))
            ranks.append(self._rank(route, made))
        best = max(filter(None, ranks), default=False)
        return [o._replace(is_best=rank == best) for o, rank in zip(options, ranks, strict=True)]

    def standing(self) -> Thinking[Standing]:
        par = yield from self._best_from(self.positions[0], 0)
        count = len(par.moves) if par else None
        outcome, made = self.outcome, len(self.moves)
        if par and self.coach.ends_at_limit:
            # Here the game is won by the move that reaches par's prize.
            for index, position in enumerate(self.positions):
                as_it_is = yield from _best_route(position, 0)
                if as_it_is and self.coach.prize(as_it_is) == self.coach.prize(par):
                    outcome, made = "won", index
                    break
            else:
                outcome = "lost" if self.is_over else None
        verdict, lost_at = None, None
        if outcome == "won" and made == count:
            verdict = Message("play.perfect", count=made) if made else Message("play.nothing-to-do")
        elif outcome:
            key = "play.over-par" if outcome == "won" else f"{self.puzzle.name}.game-lost"
            verdict = Message(key, count=made, par=count or 0)
            lost_at = (yield from self._par_lost_at(par)) if par else None
        return Standing(count, self.coach.goal(par), outcome, verdict, lost_at)

    def _par_lost_at(self, par: Route) -> Thinking[int]:
        for made, position in enumerate(self.positions[1:-1], 1):
            if self._rank((yield from self._best_from(position, made)), made) != self._rank(par, 0):
                return made
        return len(self.moves)

    def _rank(self, route: Route | None, made: int) -> tuple[int, int] | None:
        return route and (self.coach.prize(route), -made - len(route.moves))

    def _best_from(self, position: Board, made: int) -> Thinking[Route | None]:
        return _best_route(position, None if self.limit is None else self.limit - made)


def _best_route(position: Board, limit: int | None) -> Thinking[Route | None]:
    """Every move asks for par again, so the latest routes are kept."""
    key = position, limit
    route = _routes.pop(key) if key in _routes else (yield from searching(position, limit)).route
    _routes[key] = route
    if len(_routes) > REMEMBERED_ROUTES:
        del _routes[next(iter(_routes))]
    return route
