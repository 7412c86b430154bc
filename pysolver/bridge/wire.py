"""The JSON forms of the package's values. web/core/types.js describes the same shapes."""

from typing import Any

from pysolver.board import Board, Step
from pysolver.errors import BoardError, SearchIncomplete, UsageError
from pysolver.messages import Json, Message
from pysolver.problems import Problem
from pysolver.puzzles import PUZZLES
from pysolver.solving import Solution, pose


def board_of(setup: Json) -> Board:
    board: Board = PUZZLES[setup["puzzle"]].board_type.from_cells(setup["cells"])
    return board


def problem_of(setup: Json) -> Problem:
    return pose(setup["puzzle"], setup["problem"], setup["limit"])


def plain(value: object) -> Any:
    """For `json.dumps`. Named tuples, such as pieces and slides, become lists by themselves."""
    match value:
        case Message():
            return value.to_json()
        case Board():
            return value.cells()
        case Step():
            return {
                "move": value.move,
                "slides": value.slides,
                "pieces": value.after.pieces(),
                "outcome": value.outcome,
            }
        case Solution():
            return {
                "answer": value.answer,
                "output": str(value),
                "moves": value.beyond_limit or value.moves,
                "beyondLimit": value.beyond_limit is not None,
                "states": value.states,
                "summary": value.summary,
            }
    raise TypeError(value)


def error_json(error: BoardError | UsageError | SearchIncomplete) -> Json:
    if isinstance(error, BoardError):
        place = {"cell": error.cell, "line": error.line, "column": error.column}
        return {"message": error.located(), **place}
    if isinstance(error, SearchIncomplete):
        return {"message": error.message, "moves": error.moves}
    return {"message": error.message}
