"""2048 programs that are not watched, and dump thousands of boards."""

import pytest

from pysolver.languages.python import PYTHON
from tests.unit.test_printed_positions import ENTERED, printing, traced


@pytest.mark.parametrize(
    "line",
    [
        PYTHON.print_lines["grid"],
        "print('depth', depth); [print(*row) for row in board]",
        "[print(*row, sep='\\t') for row in board]; print()",
    ],
    ids=["the line that we offer", "under a heading", "bare rows"],
)
def test_dumped_boards_reach_the_debugger_and_get_no_guess(line):
    """A dump does not say which board came from which."""
    doubles_twice = ("2 * tile, 0", "(4 if way == 3 else 2) * tile, 0")
    text = printing("tiles_global", doubles_twice, ENTERED, line)
    _, trace = traced(text, "2 0 4/2 8 0/0 16 0", wants_debugger=True)
    assert trace.error is None or (trace.error.kind, trace.error.move) == ("wrong-move", "D")
    assert {board.is_legal for board in trace.debugger.boards} == {True, False}


@pytest.mark.parametrize(
    "where",
    [
        (ENTERED, "depth < 5 or print(board)"),
        ("        free, open_tile = 0, 0", "print(board)"),
    ],
    ids=["only the last boards", "lane by lane"],
)
def test_a_glimpse_of_right_merges_is_no_wrong_move(where):
    text = printing("tiles_global", ("print(answer)", "print(answer // 2)"), *where)
    case, trace = traced(text, "0 0 2/0 4 8/2 0 0")
    assert case.is_wrong
    assert trace.error is None or trace.error.kind == "wrong-conclusion"
