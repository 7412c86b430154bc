"""The first error, as the command gives it."""

import json

from tests.cli.command import pysolver
from tests.programs.styles import source

CORNER = "4 4\n####\n#.R#\n#OB#\n####\n"
STEPS_BACK = ("red_far > blue_far", "red_far > blue_far and way != 2")


def check(folder, text, *flags):
    (folder / "board.txt").write_text(CORNER)
    (folder / "solution.py").write_text(text)
    options = "--problem", 13460, "--board", folder / "board.txt", *flags
    return pysolver("check", *options, folder / "solution.py").stdout


def test_json_gives_the_positions_in_the_judges_format(tmp_path):
    text = source("marbles_integers", STEPS_BACK)
    error = json.loads(check(tmp_path, text, "--json"))["first_error"]
    lines = error.pop("lines")
    assert error.pop("message").startswith(f"Line {lines[0]}: after ↓ from here")
    assert any("_far > " in text.split("\n")[line - 1] for line in lines)
    assert error == {
        "kind": "wrong-move",
        "line": lines[0],
        "board": CORNER,
        "before": CORNER,
        "move": "D",
        "expected": CORNER,
        "got": "4 4\n####\n#.B#\n#OR#\n####\n",
    }


def test_text_draws_the_boards_side_by_side(tmp_path):
    text = check(tmp_path, source("marbles_integers", STEPS_BACK))
    assert "Here       By the rules    Yours\n" in text
    assert "# . R #    # . R #         # . B #\n" in text
    assert "Lines to look at:\n" in text


def test_a_right_program_has_no_first_error(tmp_path):
    report = json.loads(check(tmp_path, source("marbles_integers"), "--json"))
    assert (report["verdict"], report["first_error"]) == ("passed", None)
