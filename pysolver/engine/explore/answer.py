"""What a finished search answers and, if that is wrong, where it lost the right route."""

from typing import NamedTuple

from pysolver.engine.explore.recording import Recording
from pysolver.engine.solve import Solution
from pysolver.model.messages import Message


class LessonAnswer(NamedTuple):
    moves: str | None
    """The route that the search returns."""
    is_right: bool
    summary: Message
    cause: Message | None = None
    blamed_state: int | None = None
    blamed_move: str | None = None
    """The move from the blamed state that was passed over. None if the state was left waiting."""


def right_answer(recording: Recording, solution: Solution) -> LessonAnswer:
    return LessonAnswer(recording.route and recording.route.moves, True, solution.summary)


def flawed_answer(recording: Recording, solution: Solution) -> LessonAnswer:
    moves = recording.route and recording.route.moves
    answer = solution.problem.answer(recording.route)
    if repeats := sum(edge.result == "again" for edge in recording.edges):
        counts = {"count": len(recording.positions), "repeats": repeats}
        return LessonAnswer(moves, True, Message("lesson.wasteful", answer=answer, **counts))
    if answer == solution.answer:
        return LessonAnswer(moves, True, Message("lesson.lucky", answer=answer))
    summary = Message("lesson.wrong", answer=answer, right=solution.answer)
    return LessonAnswer(moves, False, summary, *_blame(recording, solution.moves))


def _blame(recording: Recording, right_moves: str) -> tuple[Message, int, str | None]:
    """Follows the right route through the search, up to the move that the search did not follow."""
    edges = {(edge.source, edge.step.move): edge for edge in recording.edges}
    state = 0
    for move in right_moves:
        edge = edges.get((state, move))
        if edge is None or edge.target is None:
            break
        if edge.result in ("lookalike", "sooner"):
            key = f"lesson.cause.{edge.result}"
            return Message(key, source=state + 1, target=edge.target + 1), state, move
        state = edge.target
    return Message("lesson.cause.waiting", source=state + 1), state, None
