"""Programs that are not watched, and print their positions in the ways that people do."""

import pytest

from pysolver.engine.trace.decoding.printed import Prints
from pysolver.languages.language import Program
from pysolver.languages.python import PYTHON
from pysolver.model.runs import Host, Run
from pysolver.registry import PUZZLES
from tests.programs.hosting import board_of, check_on, runner_for
from tests.programs.styles import source

TAKEN = "        if tilts >= 10:"
OVERLAPPED = "            if (ry2, rx2) == (by2, bx2):"
QUEUED = "                seen.add(key)"
DRAWN = (
    "print(*(''.join('R' if (y, x) == (ry, rx) else 'B' if (y, x) == (by, bx) else "
    "'.' if c in 'RB' else c for x, c in enumerate(row)) for y, row in enumerate(maze)), sep='\\n')"
)
PRINTS = {
    "the line that we offer": (TAKEN, PYTHON.print_lines["numbers"]),
    "x first, from 1": (
        TAKEN,
        "print(f'#{tilts} B=({bx+1},{by+1}) R=({rx+1},{ry+1}) {len(seen)}')",
    ),
    "a marble a line": (TAKEN, "print('red', ry, rx); print('blue', by, bx)"),
    "as it is queued": (QUEUED, "print(['up', 'right', 'down', 'left'][way], key, tilts + 1)"),
    "both ends of a move": (QUEUED, "print(ry, rx, by, bx, '->', *key)"),
    "the whole maze": (TAKEN, DRAWN),
}
STEPS_BACK = ("red_far > blue_far", "red_far > blue_far and way != 2")
ONLY_RED = ("if key not in seen:", "if key[:2] not in {each[:2] for each in seen}:")
NEEDS_BOTH = "#####/#..O#/#.RB#/##.##/#####"


def traced(text, picture, **more):
    """A plain `Program` cannot be watched."""
    program = Program(PYTHON, text, "", Host())
    with runner_for(program) as runner:
        report = check_on(runner, program, picture, **more)
    return report.case, report.trace


def printing(style, mistake, before, line):
    indent = before[: -len(before.lstrip())]
    return "import sys\n" + source(style, mistake, (before, f"{indent}{line}\n{before}"))


@pytest.mark.parametrize("name", PRINTS)
def test_a_wrong_tilt_is_read_from_prints(name):
    text = printing("marbles_integers", STEPS_BACK, *PRINTS[name])
    _, trace = traced(text, "####/#.R#/#OB#/####")
    error = trace.error
    right = PUZZLES["marbles"].apply(error.before, "D").after
    assert (error.kind, error.move) == ("wrong-move", "D")
    assert (error.got.red, error.got.blue) == (right.blue, right.red)


@pytest.mark.parametrize("name", ["the line that we offer", "as it is queued", "the whole maze"])
def test_a_missed_position_is_read_from_prints(name):
    text = printing("marbles_integers", ONLY_RED, *PRINTS[name])
    finding = traced(text, NEEDS_BOTH)[1].error
    assert finding.kind == "missed-position"
    assert "already seen red there" in str(finding.message)


@pytest.mark.parametrize(
    "where",
    [
        (OVERLAPPED, "print(ry2, rx2, by2, bx2)"),
        ("            by2, bx2, blue_far", "print(ry2, rx2, by, bx)"),
        (TAKEN, "tilts % 2 or print(ry, rx, by, bx)"),
    ],
    ids=["before one steps back", "before blue rolls", "every other depth"],
)
def test_a_glimpse_of_right_tilts_is_no_wrong_move(where):
    text = printing("marbles_integers", ("tilts + 1\n", "tilts + 2\n"), *where)
    case, trace = traced(text, "######/#...O#/#.#RB#/##..##/######")
    assert case.is_wrong
    assert trace.error is None or trace.error.kind == "wrong-conclusion"


def test_marbles_left_in_the_grid_get_no_guess_about_the_search():
    """They stop others short, which looks like a print in the middle of a tilt."""
    stale = ('!= "#":', 'not in "#RB":')
    text = printing("marbles_integers", stale, *PRINTS["the line that we offer"])
    _, trace = traced(text, "#####/#ORB#/#####")
    assert trace.error is None or trace.error.kind == "wrong-move"


ENTERED = "    answer = max(answer"


def test_a_wrong_merge_is_read_from_dumped_boards():
    text = printing("tiles_global", ("2 * tile, 0", "2 * tile, 2 * tile"), ENTERED, "print(board)")
    error = traced(text, "4 2 8/0 4 8/2 4 0")[1].error
    assert (error.kind, error.move) == ("wrong-move", "L")
    assert "row 0 should be [4 4 8 0]; yours is [16 0 0 0]" in str(error.message)


@pytest.mark.parametrize(
    ("output", "grids"),
    [
        ("2 4\n8 0\n8", [[[2, 4], [8, 0]]]),
        ("depth 3: [[2, 4], [8, 0]] best 8\n8", [[[2, 4], [8, 0]]]),
        ("depth 3 board 2 4 8 0\n8", [[[2, 4], [8, 0]]]),
        ("at 1 2\nat 3 4\n8", []),
        (" ".join(["2"] * 13) + "\n8", []),
    ],
    ids=["a row a line", "in brackets", "after a label", "rows with words", "a long list"],
)
def test_a_printed_board_is_told_from_other_numbers(output, grids):
    log = Prints(PUZZLES["tiles"].tracer()).log(board_of("2 2/4 8"), Run("exited", output))
    assert [log.variable(each, "printed") for each in log.snapshots] == grids


def test_the_answer_is_no_board_and_a_gap_in_the_output_is_noticed():
    prints, board = Prints(PUZZLES["tiles"].tracer()), board_of("1/2")
    whole, cut = (prints.log(board, Run("exited", text, "4")) for text in ("2\n8", "2\n…\n8"))
    assert [whole.variable(each, "printed") for each in whole.snapshots] == [[[2]], [[4]]]
    assert (whole.is_cut, cut.is_cut) == (False, True)
