"""The JSON forms of the package's values.

A named tuple, a dataclass or a TypedDict is sent as an object of its fields, unless `FORMS` or
`SENT_AS_LISTS` has it. The page's type has the name of the class, less any `Json` at its end.
"""

import json
from collections.abc import Callable, Sequence
from dataclasses import fields, is_dataclass
from typing import Any, Generic, NamedTuple, NotRequired, TypedDict, TypeVar

from pysolver.engine.solve import Solution
from pysolver.model.board import Board, BoardError, Cell, Outcome, Piece, Slide, Step
from pysolver.model.errors import SearchIncomplete, UsageError, unexpected
from pysolver.model.messages import Message
from pysolver.model.problem import Problem
from pysolver.model.puzzle import AnyPuzzle
from pysolver.model.search import Route
from pysolver.registry import PUZZLES, choose_problem

TrialT = TypeVar("TrialT")


class Question(NamedTuple, Generic[TrialT]):
    """Yield this to hand the page a trial. The job is sent `reply_type(**reply)`."""

    trial: TrialT
    reply_type: type


class Setup(TypedDict):
    puzzle: str
    cells: list[list[str]]
    problem: int
    limit: int | None
    """The user's own move limit, or None for the problem's."""


def open_setup(setup: Setup) -> tuple[AnyPuzzle, Board, Problem]:
    puzzle, board = open_board(setup)
    return puzzle, board, choose_problem(puzzle, setup["problem"], setup["limit"])


def open_board(setup: Setup) -> tuple[AnyPuzzle, Board]:
    puzzle = PUZZLES[setup["puzzle"]]
    return puzzle, puzzle.board_type.from_cells(setup["cells"])


class MessageJson(TypedDict):
    key: str
    values: NotRequired[dict[str, int | str | Message]]


def _message_json(message: Message) -> MessageJson:
    return {"key": message.key, "values": message.values}


def _board_json(board: Board) -> list[list[str]]:
    return board.cells()


class StepJson(TypedDict):
    move: str
    slides: Sequence[Slide]
    pieces: list[Piece]
    outcome: Outcome | None


def _step_json(step: Step[Any]) -> StepJson:
    pieces = step.after.pieces()
    return {"move": step.move, "slides": step.slides, "pieces": pieces, "outcome": step.outcome}


class SolutionJson(TypedDict):
    answer: int
    output: str
    moves: str
    beyondLimit: bool
    states: int
    summary: Message


def _solution_json(solution: Solution) -> SolutionJson:
    return {
        "answer": solution.answer,
        "output": str(solution),
        "moves": solution.beyond_limit or solution.moves,
        "beyondLimit": solution.beyond_limit is not None,
        "states": solution.states,
        "summary": solution.summary,
    }


class FaultJson(TypedDict):
    message: Message
    cell: NotRequired[Cell | None]
    line: NotRequired[int | None]
    column: NotRequired[int | None]
    moves: NotRequired[str]


def fault_json(error: Exception) -> FaultJson:
    match error:
        case BoardError(cell=cell, line=line, column=column):
            return {"message": error.located(), "cell": cell, "line": line, "column": column}
        case SearchIncomplete():
            return {"message": error.message, "moves": error.moves}
        case UsageError():
            return {"message": error.message}
    return {"message": unexpected(error)}


FORMS: dict[type, Callable[[Any], object]] = {
    Message: _message_json,
    Board: _board_json,
    Step: _step_json,
    Solution: _solution_json,
}
SENT_AS_LISTS = (Piece, Slide, Route)


def to_json(value: object) -> str:
    return json.dumps(_plain(value), separators=(",", ":"))


def _plain(value: Any) -> object:
    if value is None or isinstance(value, (str, int, float, *SENT_AS_LISTS)):
        return value
    if isinstance(value, dict):
        return {name: _plain(item) for name, item in value.items()}
    if hasattr(value, "_asdict"):
        return _plain(value._asdict())
    if isinstance(value, list | tuple):
        is_row = set(map(type, value)) == {str}  # Cells are many, and need no visit each.
        return value if is_row else list(map(_plain, value))
    for kind, form in FORMS.items():
        if isinstance(value, kind):
            return _plain(form(value))
    if is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    raise TypeError(f"{type(value).__name__} has no JSON form")
