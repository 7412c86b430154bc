"""The boards in the page's gallery do what their lines say, and so does the documentation."""

import doctest
import json

import pytest

import pysolver
from pysolver.registry import PUZZLES
from tests import brute
from web.tooling.shell import ROOT, WEB

GALLERY = {
    puzzle: json.loads((WEB / "src/puzzles" / puzzle / "examples/examples.json").read_bytes())
    for puzzle in PUZZLES
    if (WEB / "src/puzzles" / puzzle / "examples").exists()
}
TILTS = {"warm-up": 6, "blue-first": 5, "together": None, "ten": 10, "eleven": 11, "deepest": 109}
TILES_AND_MOVES = {
    "cascade": (128, 5),
    "once": (16, 3),
    "patience": (8, 3),
    "nearest-pair": (8, 3),
    "locked": (4, 0),
    "snake": (2048, 10),
}


@pytest.mark.parametrize("example", GALLERY["marbles"], ids=lambda example: example["name"])
def test_mazes(example):
    text = brute.maze_text(example["rows"])
    assert pysolver.parse(text).notes == ()
    assert brute.fewest_tilts(text) == TILTS[example["name"]]


@pytest.mark.parametrize("example", GALLERY["tiles"], ids=lambda example: example["name"])
def test_tiles(example):
    rows = tuple(tuple(map(int, row.split())) for row in example["rows"])
    limit = 5 if example["problem"] == 12100 else 10
    assert brute.best_tile(rows, limit) == TILES_AND_MOVES[example["name"]]


def test_the_python_in_the_manual_runs():
    results = doctest.testfile(str(ROOT / "docs/command-line.md"), module_relative=False)
    assert results.attempted
    assert not results.failed
