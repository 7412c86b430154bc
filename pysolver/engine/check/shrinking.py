"""From a failing board to one that a person can follow, and that fails in the same way."""

import contextlib
from collections.abc import Iterator

from pysolver.engine.check.judging import Test
from pysolver.engine.check.session import PATIENCE, Case, OutOfTime, Session
from pysolver.model.board import MOVES, Board
from pysolver.model.runs import Hosted

OTHER_SMALL_BOARDS = 150


def shrink(session: Session, found: Case, until: float, patience: float = PATIENCE) -> Hosted[Case]:
    assert found.fault
    best, visited = found, {found.test}
    phase, session.phase = session.phase, "shrinking"
    with contextlib.suppress(OutOfTime):
        has_shrunk = True
        while has_shrunk:
            has_shrunk = False
            for test in (Test(board, found.test.move) for board in _simpler(session, best)):
                if test in visited or test.board.judge_objections():
                    continue
                visited.add(test)
                case = yield from session.attempt(test, until, patience)
                if case.fault and case.fault.is_like(found.fault):
                    best, has_shrunk = case, True
                    break
    session.phase = phase
    return best


def _simpler(session: Session, case: Case) -> Iterator[Board]:
    cases, board = session.cases, case.test.board
    cells = session.cells(case.test)

    def played(moves: str) -> list[Board]:
        return [step.after for step in session.puzzle.replay(board, moves) if not step.outcome]

    def is_smaller(other: Board) -> bool:
        return cases.weight(other)[0] < cells

    yield from filter(is_smaller, cases.simpler(board))
    # A position further on has less left to follow, and often has rows to spare.
    further = (
        played(case.solution.moves or case.solution.beyond_limit or "")[::-1]
        if case.solution
        else []
    )
    yield from further
    yield from (each for each in cases.simpler(board) if cases.weight(each) < cases.weight(board))
    if not case.solution:
        return
    for position in [after for move in MOVES for after in played(move)] + further[-3:]:
        yield from filter(is_smaller, cases.simpler(position))
    # No single cut may keep the failure, while some quite different small board shows it.
    yield from filter(is_smaller, sorted(cases.test_set(session.problem), key=cases.weight))
    for _ in range(OTHER_SMALL_BOARDS if cells > cases.easy_to_follow else 0):
        other = cases.random(session.rng, session.problem, session.rng.uniform(0, 0.25))
        if is_smaller(other):
            yield other
