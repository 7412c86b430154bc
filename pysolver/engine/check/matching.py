"""Which classic mistake a program behaves like. When none fits, or several do, it says nothing."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from pysolver.engine.check.divergence import Divergence, diverge
from pysolver.engine.check.judging import Test
from pysolver.engine.check.session import Case, Session
from pysolver.model.board import Board
from pysolver.model.mistakes import Mistake, Model, TooLarge
from pysolver.model.runs import Hosted
from pysolver.model.search import Progress

# A match needs this many boards alike, and some of them wrong: right answers match anything.
MIN_BOARDS, MIN_WRONG = 40, 4
MAX_TRIES = 200
NEIGHBOURS = 8
FROM_TEST_SET = 24


class Match(NamedTuple):
    mistake: Mistake
    boards: int
    divergence: Divergence


def match_mistake(session: Session, failure: Case, until: float) -> Hosted[Match | None]:
    """Raises `OutOfTime` and names nothing: on half the boards, one mistake looks like another."""
    if not failure.fault or failure.fault.message.key != "fault.wrong-number":
        return None
    suspects = [_Suspect(mistake, session) for mistake in session.puzzle.mistakes()]
    compared: dict[Board, Case] = {}
    for board in islice(_telling_boards(session, failure, suspects, compared), MAX_TRIES):
        if board.judge_objections():
            continue
        case = yield from session.attempt(Test(board), until)
        if case.run.ending != "timed-out":
            compared[board] = case
        for suspect in list(suspects):
            if not (yield from suspect.explains(list(compared.values()))):
                suspects.remove(suspect)
        if not suspects:
            return None
    wrong = sum(case.is_wrong for case in compared.values())
    if len(suspects) != 1 or len(compared) < MIN_BOARDS or wrong < MIN_WRONG:
        return None
    divergence = diverge(session.puzzle, suspects[0].models[0], failure.test.board, session.problem)
    return Match(suspects[0].mistake, len(compared), divergence)


class _Suspect:
    """A mistake, and those of its models that are not ruled out. Only the first is kept checked."""

    def __init__(self, mistake: Mistake, session: Session) -> None:
        self.mistake = mistake
        self.models = list(mistake.models)
        self.problem = session.problem
        self.checked = 0

    def explains(self, cases: list[Case]) -> Hosted[bool]:
        while self.models:
            # The newest case first: it is the one that ruled out the model before.
            for case in cases[self.checked :][::-1]:
                yield Progress(states=0, depth=0)
                if not self._agrees(self.models[0], case):
                    break
            else:
                self.checked = len(cases)
                return True
            del self.models[0]
            self.checked = 0
        return False

    def _agrees(self, model: Model[Any], case: Case) -> bool:
        try:
            return model.answer(case.test.board, self.problem) == case.answer
        except TooLarge:
            return False


def _telling_boards(
    session: Session, failure: Case, suspects: list[_Suspect], compared: dict[Board, Case]
) -> Iterator[Board]:
    """Boards that tell the mistakes apart, boards that a suspect gets wrong, and ordinary ones."""
    cases = session.cases
    yield failure.test.board
    yield from (mistake.witnesses[0] for mistake in session.puzzle.mistakes())
    yield from cases.mirrors(failure.test.board)
    yield from islice(cases.simpler(failure.test.board), NEIGHBOURS)
    for suspect in list(suspects):
        for witness in suspect.mistake.witnesses:
            yield from islice(cases.mirrors(witness), 4)
    yield from cases.test_set(session.problem)[:FROM_TEST_SET]
    while len(compared) < MIN_BOARDS or len(suspects) > 1:
        yield cases.random(session.rng, session.problem, session.rng.uniform(0, 0.1))
