"""A program that is given a board and a direction, and prints the board after that move."""

import re
from collections.abc import Iterator

from pysolver.engine.check.judging import QUOTED_CHARACTERS, Fault, Test
from pysolver.model.board import Board
from pysolver.model.messages import Message
from pysolver.model.puzzle import AnyPuzzle
from pysolver.model.snapshots import Value


def move_tests(puzzle: AnyPuzzle) -> Iterator[Test]:
    """The puzzle's boards show each rule to the left. Turned, they show it in every direction."""
    for board in puzzle.cases().rules_to_the_left:
        rows = board.cells()
        columns = [list(column) for column in zip(*rows, strict=True)]
        turned = {"L": rows, "R": [row[::-1] for row in rows], "U": columns, "D": columns[::-1]}
        yield from (Test(puzzle.board_type.from_cells(each), move) for move, each in turned.items())


def board_after(puzzle: AnyPuzzle, test: Test) -> str:
    """As the program has to print it, which is without the size line."""
    return str(puzzle.apply(test.board, test.move).after).partition("\n")[2].rstrip()


def judge_board(expected: str, output: str) -> Fault | None:
    """No judge sets this part, so it does not mind how the cells are spaced."""
    wanted, got = _rows(expected), _rows(output)
    if got == wanted:
        return None
    if got[-len(wanted) :] == wanted:
        return Fault("wrong-answer", Message("fault.extra-lines"), is_surplus=True)
    if len(got) < len(wanted):
        return Fault("wrong-answer", Message("fault.few-rows", count=len(got), rows=len(wanted)))
    pairs = enumerate(zip(wanted, got[-len(wanted) :], strict=True))
    row = next(at for at, (right, own) in pairs if right != own)
    lines = [line.strip() for line in output.split("\n") if line.strip()][-len(wanted) :]
    values = {"expected": expected.split("\n")[row], "got": lines[row][: 2 * QUOTED_CHARACTERS]}
    return Fault("wrong-answer", Message("fault.wrong-row", row=row, **values))


def printed_board(puzzle: AnyPuzzle, start: Board, output: str) -> Board | None:
    rows = _rows(output)[-len(start.cells()) :]
    grid: Value = [[int(cell[:18]) if cell.isdecimal() else cell for cell in row] for row in rows]
    board: Board | None = puzzle.tracer().read_grid(start, grid, 0)
    return board


def _rows(text: str) -> list[list[str]]:
    return [re.findall(r"[0-9]+|\S", line) for line in text.split("\n") if line.strip()]
