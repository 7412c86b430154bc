"""How a game stands: its goal, and once it has ended, the verdict and the stars.

A win earns one star, making par a second, and taking no help a third.
"""

from typing import NamedTuple

from pysolver.engine.play.game import Game, Thinking
from pysolver.model.board import Outcome
from pysolver.model.errors import UsageError
from pysolver.model.messages import Message


class Help(NamedTuple):
    hints: int = 0
    used_solver: bool = False


class Standing(NamedTuple):
    made: int
    """The moves that count. Any after a win do not."""
    verdict: list[Message]
    outcome: Outcome | None = None
    stars: int = 0
    goal: Message | None = None
    par: int | None = None
    slip: int | None = None
    is_hopeless: bool = False
    """Whether it is known, and no secret, that the board cannot be won."""


def standing(game: Game, helped: Help, is_secret: bool, given: int = 0) -> Thinking[Standing]:
    """A secret game is told no goal, par or slip: each would give the answer away.

    `given` counts the first moves, which came with someone else's link.
    """
    par = yield from game.par()
    count = len(par.moves) if par else 0
    finished_at = game.finished_at(par)
    result = _finished(game, finished_at, count, helped) if finished_at else _unfinished(game)
    if result.outcome == "won" and 0 < given < result.made:
        shared = Message("play.shared-win", count=result.made, given=given)
        result = result._replace(verdict=[shared], stars=0)
    if is_secret:
        return result
    result = result._replace(par=count or None, goal=game.puzzle.describe(par, game.problem.limit))
    if par and game.can_be_won(par):
        result = result._replace(goal=game.coach.goal(par))
    else:
        result = result._replace(is_hopeless=True)
    if par and count and result.outcome and finished_at != count:
        slip = yield from game.slip(par)
        told = [Message("play.slip", number=slip)]
        result = result._replace(slip=slip, verdict=result.verdict + told)
    return result


def claim(game: Game, helped: Help) -> Thinking[Standing]:
    """The player says that the board cannot be won, which is a win if it is so."""
    par = yield from game.par()
    if game.can_be_won(par):
        raise UsageError(Message("play.claim-wrong"))
    reason = game.puzzle.describe(par, game.problem.limit)
    verdict = [Message("play.claim-right"), reason, *_acknowledge(helped)]
    return Standing(0, verdict, "won", _stars(True, helped), reason)


def _unfinished(game: Game) -> Standing:
    if game.is_over:
        return Standing(game.made, [Message(f"{game.puzzle.name}.game-lost")], "lost")
    has_moves_left = game.is_within_limit(game.made + 1)
    return Standing(game.made, [] if has_moves_left else [Message("play.limit-used")])


def _finished(game: Game, made: int, par: int, helped: Help) -> Standing:
    limit = game.problem.limit
    if limit is not None and made > limit:
        return Standing(made, [Message("play.past-limit", count=made, limit=limit)], "lost")
    key = "play.over-par" if made > par else "play.on-par" if any(helped) else "play.perfect"
    verdict = [Message(key, count=made), *_acknowledge(helped)]
    return Standing(made, verdict, "won", _stars(made == par, helped))


def _stars(is_on_par: bool, helped: Help) -> int:
    return 1 + is_on_par + (not any(helped))


def _acknowledge(helped: Help) -> list[Message]:
    if helped.used_solver:
        return [Message("play.used-solver")]
    return [Message("play.used-hints", count=helped.hints)] if helped.hints else []
