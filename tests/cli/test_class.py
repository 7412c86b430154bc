"""Several sources at once, and a program that makes one move."""

import csv
import json

import pytest

from tests.cli.checking import check, saved
from tests.cli.command import pysolver
from tests.programs import MARBLES, WRONG, edit
from tests.programs.classes import CLASS, ONE_TILT

OPTIONS = "check", "--problem", 13460, "--boards", 60, "--seed", 1


def test_a_folder_gives_a_row_for_each_file_whatever_goes_wrong(tmp_path):
    for name, (source, _) in CLASS.items():
        saved(tmp_path, name, source)
    saved(tmp_path, "._hidden.py", "")
    saved(tmp_path, "notes.txt", "")
    done = pysolver(*OPTIONS, "--json", tmp_path)
    rows = {row["file"].split("/")[-1]: row for row in map(json.loads, done.stdout.splitlines())}
    assert {name: row["verdict"] for name, row in rows.items()} == {
        name: verdict for name, (_, verdict) in CLASS.items()
    }
    assert rows["bo.py"]["cause"] == rows["cy.py"]["cause"]
    assert done.returncode == 1


def test_the_table_groups_and_the_csv_keeps_names_as_text(tmp_path):
    names = "=1+1.py", 'a,"b".py'
    for name in names:
        saved(tmp_path, name, WRONG["both-fall"].source)
    files = [tmp_path / name for name in names]
    assert "Both falling counts as a win (2 files): " in pysolver(*OPTIONS, *files).stdout
    rows = list(
        csv.DictReader(pysolver(*OPTIONS, "--csv", *names, cwd=tmp_path).stdout.splitlines(True))
    )
    assert [(row["file"], row["verdict"]) for row in rows] == [
        ("'=1+1.py", "wrong-answer"),
        ('a,"b".py', "wrong-answer"),
    ]
    assert rows[0]["input"].count("\n") >= 3


def test_all_passing_is_status_0_and_too_many_files_are_refused(tmp_path):
    assert (
        pysolver(
            *OPTIONS, *(saved(tmp_path, name, MARBLES) for name in ("a.py", "b.py"))
        ).returncode
        == 0
    )
    for number in range(200):
        saved(tmp_path, f"{number}.py", "")
    done = pysolver(*OPTIONS, tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert "202 files, and one check takes at most 200" in done.stderr


def test_a_right_move_passes(tmp_path):
    report = check(13460, "--part", "move", saved(tmp_path, "tilt.py", ONE_TILT), boards=90)
    assert (report["verdict"], report["incomplete"]) == ("passed", False)


@pytest.mark.parametrize(
    ("old", "new"),
    [("red_far > blue_far", "red_far > blue_far and dy != 1"), (' and board[y][x] != "O"', "")],
)
def test_a_wrong_board_is_a_wrong_move_with_its_line(tmp_path, old, new):
    source = edit(ONE_TILT, old, new)
    report = check(13460, "--part", "move", saved(tmp_path, "tilt.py", source))
    error = report["first_error"]
    assert (report["verdict"], error["kind"]) == ("wrong-answer", "wrong-move")
    assert report["input"] == f"{error['before']}{error['move']}\n"
    assert error["got"] != error["expected"] and error["line"]
