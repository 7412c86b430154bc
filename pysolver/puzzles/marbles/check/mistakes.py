"""Models of the classic marble mistakes. The real rules and search know nothing of them."""

from collections import deque
from dataclasses import replace
from functools import lru_cache, partial
from typing import Literal

from pysolver.model.board import Piece, Slide, Step
from pysolver.model.mistakes import Attempt, Mistake, Model
from pysolver.model.search import Route
from pysolver.puzzles.marbles import rules
from pysolver.puzzles.marbles.board import BLUE, RED, MarbleBoard
from pysolver.puzzles.marbles.check.witnesses import WITNESSES

# Many models walk the same few positions.
right_rule = lru_cache(maxsize=4096)(rules.apply)


def breadth_first(
    model: Model[MarbleBoard],
    board: MarbleBoard,
    limit: int | None,
    *,
    remembers_blue: bool = True,
    when_blue_falls: Literal["continue", "break", "return"] = "continue",
    newest_first: bool = False,
    checks_visited: bool = True,
) -> Attempt:
    """The usual submission. With these defaults it is right."""
    queue, depths = deque([(board, "")]), {board: 0}
    seen = {(board.red, remembers_blue and board.blue)}
    while queue:
        position, moves = queue.pop() if newest_first else queue.popleft()
        if len(moves) == limit:
            continue
        for move in model.order:
            step = model.apply(position, move)
            key = step.after.red, remembers_blue and step.after.blue
            if step.outcome == "won":
                return Attempt(Route(moves + move, len(moves) + 1), depths)
            if step.outcome == "lost":
                if when_blue_falls == "return":
                    return Attempt(None, depths)
                if when_blue_falls == "break":
                    break
            elif key not in seen or not checks_visited:
                seen.add(key)
                depths[step.after] = len(moves) + 1
                queue.append((step.after, moves + move))
    return Attempt(None, depths)


def sharing_a_position(model: Model[MarbleBoard], board: MarbleBoard, limit: int | None) -> Attempt:
    """Each direction goes on from where the one before left the marbles."""
    start: tuple[MarbleBoard, list[Step[MarbleBoard]]] = board, []
    queue, depths = deque([start]), {board: 0}
    while queue:
        position, steps = queue.popleft()
        for move in model.order if len(steps) != limit else ():
            route = [*steps, step := model.apply(position, move)]
            if step.outcome == "won":
                return Attempt(
                    Route("".join(each.move for each in route), len(route)), depths, route
                )
            if not step.outcome and (position := step.after) not in depths:
                depths[position] = len(route)
                queue.append((position, route))
    return Attempt(None, depths)


def both_falling_wins(board: MarbleBoard, move: str) -> Step[MarbleBoard]:
    step = right_rule(board, move)
    return replace(step, outcome="won") if step.after.red is None else step


def sunk_red_blocks(board: MarbleBoard, move: str) -> Step[MarbleBoard]:
    step = right_rule(board, move)
    front, back = step.slides
    if (front.mark, front.fate, back.fate) != (RED, "falls", "falls"):
        return step
    blue = rules.roll(board.maze, Piece(BLUE, back.start), move, [front.end])
    return _step(board, move, (front, blue))


def marbles_overlap(board: MarbleBoard, move: str) -> Step[MarbleBoard]:
    return _step(board, move, tuple(rules.roll(board.maze, p, move, []) for p in board.pieces()))


def _step(board: MarbleBoard, move: str, slides: tuple[Slide, ...]) -> Step[MarbleBoard]:
    resting = {slide.mark: slide.end for slide in slides if slide.fate == "rests"}
    after = MarbleBoard(board.maze, resting.get(RED), resting.get(BLUE))
    return Step(move, slides, after, rules.outcome(after))


RIGHT = Model(breadth_first, right_rule)
_MODELS = {
    "red-only": replace(
        RIGHT, search=partial(breadth_first, remembers_blue=False)
    ).in_every_order(),
    "both-fall": [replace(RIGHT, apply=both_falling_wins)],
    "red-blocks": [replace(RIGHT, apply=sunk_red_blocks)],
    "overlap": [replace(RIGHT, apply=marbles_overlap)],
    "nine-tilts": [replace(RIGHT, limit=lambda limit: limit and limit - 1)],
    "eleven-tilts": [replace(RIGHT, limit=lambda limit: limit and limit + 1)],
    "gives-up": [
        *replace(RIGHT, search=partial(breadth_first, when_blue_falls="return")).in_every_order(),
        *replace(RIGHT, search=partial(breadth_first, when_blue_falls="break")).in_every_order(),
    ],
    "shared-board": replace(RIGHT, search=sharing_a_position).in_every_order(),
    "keeps-limit": [replace(RIGHT, limit=lambda limit: limit or 10)],
}
MISTAKES = [
    Mistake(name, 15653 if name == "keeps-limit" else 13460, models, WITNESSES[name])
    for name, models in _MODELS.items()
]
