"""Programs in each style, with one mistake each, watched with no change to their code."""

import re

import pytest

from pysolver.engine.trace.diagnosis.moves import wrong_moves
from pysolver.engine.trace.tracing import Tracing
from pysolver.registry import PUZZLES
from tests.programs import FOLDER
from tests.programs.hosting import board_of, checked, compiled
from tests.programs.styles import source
from web.tooling.shell import WEB

TEN_TILTS = "######/#...O#/#.#RB#/##..##/######"
ELEVEN_TILTS = "#######/##..R##/#O.#..#/#.B#.##/#######"
FIVE_MOVES = "0 0 2/0 4 8/2 0 0"
SIX_MOVES = "4 2 8/0 4 8/2 4 0"

# The style, its mistake, the board, the kind, code on the line that is named, and the words.
MISTAKES = {
    "the wrong marble steps back": (
        "marbles_integers",
        ("red_far > blue_far", "red_far > blue_far and way != 2"),
        "####/#.R#/#OB#/####",
        "wrong-move",
        "_far > ",
        "after ↓ from here, red should stop at (1,2); yours is at (2,2). Also, blue",
    ),
    "the wrong marble always steps back": (
        "marbles_integers",
        ("red_far > blue_far", "red_far < blue_far"),
        "####/#.O#/#RB#/####",
        "wrong-move",
        "_far < ",
        "after → from here, red should stop at (2,1); yours is at (2,2).",
    ),
    "the marbles share a cell": (
        "marbles_integers",
        ("if (ry2, rx2) == (by2, bx2):", "if False:"),
        "#####/#O..#/#.RB#/#####",
        "wrong-move",
        "y, x, far = ",
        "after → from here, red should stop at (2,2); yours is at (2,3).",
    ),
    "the hole is typed as a zero": (
        "marbles_integers",
        ('while maze[y][x] != "O"', 'while maze[y][x] != "0"'),
        "#####/#ROB#/#####",
        "wrong-move",
        "roll(by, bx",
        "should fall into the hole",
    ),
    "only red is remembered": (
        "marbles_integers",
        ("key = ry2, rx2, by2, bx2", "key = ry2, rx2"),
        "#####/#..O#/#.RB#/##.##/#####",
        "missed-position",
        "key not in seen",
        "It had already seen red there",
    ),
    "the limit is tested late": (
        "marbles_integers",
        ("tilts >= 10", "tilts > 10"),
        ELEVEN_TILTS,
        "wrong-conclusion",
        "tilts > 10",
        "it followed positions 11 tilts deep, and the limit is 10.",
    ),
    "a stack in place of a queue": (
        "marbles_integers",
        ("queue.popleft()", "queue.pop()"),
        "#####/#R..#/#..O#/#.B.#/#####",
        "missed-position",
        "not in seen",
        "never took it up",
    ),
    "both falling wins": (
        "marbles_integers",
        ('if maze[by2][bx2] == "O":', 'if maze[by2][bx2] == "O" != maze[ry2][rx2]:'),
        "#####/#ORB#/#####",
        "wrong-conclusion",
        "maze[by2][bx2]",
        "After ← from here red falls, but so does blue",
    ),
    "red waits behind blue": (
        "marbles_objects",
        ("    red = red.rolled(dx, dy, blue)\n", ""),
        "#####/#.O.#/#RB.#/#####",
        "wrong-move",
        "state.blue.rolled",
        "after → from here, red should stop at (2,2); yours is at (2,1).",
    ),
    "one level too few": (
        "marbles_objects",
        ("range(1, 11)", "range(1, 10)"),
        TEN_TILTS,
        "wrong-conclusion",
        "range(1, 10)",
        "no position more than 9 tilts deep",
    ),
    "depth first, with a plain visited set": (
        "marbles_recursion",
        ("soonest.get((red, blue), 99) <= tilts", "(red, blue) in soonest"),
        "######/#...O#/#..B.#/##R.##/######",
        "missed-position",
        "in soonest",
        "only after 2 moves, though 1 is enough",
    ),
    "one cell up or down": (
        "marbles_grid",
        ("moved = True\n    return", "moved = dy == 0\n    return"),
        "####/#.O#/#B.#/#.R#/####",
        "wrong-move",
        'in "RB" and',
        "after ↑ from here, red should fall into the hole at (1,2); yours is at (2,2).",
    ),
    "a tile merges twice": (
        "tiles_turning",
        ("may_merge = False\n            else", "may_merge = True\n            else"),
        SIX_MOVES,
        "wrong-move",
        "may_merge",
        "row 0 should be [4 4 8 0]; yours is [16 0 0 0].",
    ),
    "four moves": (
        "tiles_turning",
        ("depth == 5", "depth == 4"),
        FIVE_MOVES,
        "wrong-conclusion",
        "depth == 4",
        "more than 4 moves deep",
    ),
    "a tile merges twice downwards": (
        "tiles_global",
        ("2 * tile, 0", "2 * tile, 2 * tile * (way == 3)"),
        "16 0 0/8 2 0/2 4 0",
        "wrong-move",
        "2 * tile * (way == 3)",
        "after ↓ from here, column 0 should be [0 8 8] from the top; yours is [0 0 16].",
    ),
    "directions share a board": (
        "tiles_global",
        ("board = [row[:] for row in saved]", "board = saved"),
        FIVE_MOVES,
        "leaked-state",
        "for way",
        "left behind in `board`",
    ),
    "no merge upwards": (
        "tiles_flat",
        ("tiles[0] == cells[at]:", "tiles[0] == cells[at] and (way != 2 or at < n):"),
        "16 2 16/0 16 16/0 2 8",
        "wrong-move",
        "cells[at]",
        "after ↑ from here, column 0 should be [2 32 0] from the top; yours is [2 16 16].",
    ),
    "six moves": (
        "tiles_flat",
        ("repeat=5", "repeat=6"),
        SIX_MOVES,
        "wrong-conclusion",
        "repeat=6",
        "it went 6 moves deep to make this 32, and the limit is 5.",
    ),
}


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_is_found(name):
    style, edit, board, kind, code, words = MISTAKES[name]
    text = source(style, edit)
    trace = checked(text, board).trace
    error, steps = trace.error, trace.playback
    assert error.kind == kind
    assert words in str(error.sentence)
    assert code and any(code in text.splitlines()[line - 1] for line in error.lines)
    boards = [steps.start, *(step.after for step in steps.right)]
    assert boards[steps.here] == error.before
    if error.got:
        assert steps.mistaken[-1].after == error.got != steps.right[-1].after


STYLES = sorted(file.stem for file in (FOLDER / "styles").glob("[!_]*.*"))


@pytest.mark.parametrize("style", STYLES)
def test_every_move_of_a_right_program_is_read_as_legal(style):
    puzzle = PUZZLES["marbles" if "marbles" in style.lower() else "tiles"]
    with compiled(source(style)) as (program, finish):
        tracing = Tracing(puzzle, program, 60)
        _, experiments = finish(tracing._search(finish(tracing._watcher())))
        trees = [finish(experiments.tree(probe, True)) for probe in puzzle.tracer().probes]
    for tree in trees:
        assert len({move.child.position for move in tree.moves}) >= 5
        assert not list(wrong_moves(tree))


@pytest.mark.parametrize("style", ["marbles_integers", "marbles_grid", "tiles_turning"])
def test_right_moves_are_not_blamed_for_a_wrong_print(style):
    text = source(style).replace("\nprint(", "\nprint(2 * ")
    board = TEN_TILTS if style.startswith("marbles") else FIVE_MOVES
    assert checked(text, board).trace.error.kind == "wrong-conclusion"


def test_a_program_that_never_moves_gets_no_finding():
    report = checked(source("marbles_integers", ("tilts >= 10", "tilts < 10")), TEN_TILTS)
    assert (report.verdict, report.trace.error) == ("wrong-answer", None)


def test_a_skipped_move_does_not_shift_the_blame_to_the_next():
    """The page's example passes over a tilt that sinks blue, as the first one here does."""
    text = (WEB / "src/features/check/guide/example.py.txt").read_text()
    error = checked(text, "#####/#O.B#/#.R.#/#####").trace.error
    assert error.kind == "missed-position"
    assert "It had already seen red there" in str(error.sentence)


def test_a_search_with_no_visited_check_is_seen_to_repeat_itself():
    text = source("marbles_integers", ("if key not in seen:", "if True:"))
    with compiled(text) as (program, finish):
        board = board_of("######/#R.#O#/#.B###/######")
        slowness = finish(Tracing(PUZZLES["marbles"], program, 60).slowness(board))
    assert slowness.repeats_positions and not slowness.is_endless
    assert re.search(r"took up the same \d+ positions [\d,]{5,} times", str(slowness.reason))


def test_the_debugger_has_the_first_moves_and_the_boards_of_each_line():
    style, edit, board, *_ = MISTAKES["the wrong marble steps back"]
    debugger = checked(source(style, edit), board, wants_debugger=True).trace.debugger
    assert [each.right.move for each in debugger.first_moves if each.mistaken] == ["D"]
    legal = {debugger.boards[index].is_legal for line in debugger.lines for index in line.boards}
    assert legal == {True, False} and len(debugger.lines) > 5
