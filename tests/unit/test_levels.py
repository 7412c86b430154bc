"""The brute force proves the par of every level, and the solver agrees with it."""

import json

import pytest

import pysolver
from pysolver.registry import PUZZLES
from tests import brute
from web.tooling.shell import WEB


def read(puzzle, file):
    return json.loads((WEB / "src/puzzles" / puzzle / "levels" / file).read_bytes())


def each_level(puzzle):
    return pytest.mark.parametrize("level", read(puzzle, "levels.json"), ids=lambda it: it["name"])


def solved(text, problem):
    board = pysolver.parse(text)
    assert board.notes == ()  # The judge could send it.
    return pysolver.solve(board, problem)


@each_level("marbles")
def test_the_par_of_a_maze(level):
    text = brute.maze_text(level["rows"])
    assert brute.fewest_tilts(text) == solved(text, 15653).answer == level["par"]


@each_level("tiles")
def test_the_par_of_a_2048_board(level):
    rows = tuple(tuple(map(int, row.split())) for row in level["rows"])
    tile, moves = brute.best_tile(rows, level["par"])
    # The tiles do not add up to the next size, so no longer game makes a larger one.
    assert sum(map(sum, rows)) < 2 * tile
    solution = solved(brute.tile_text(rows), 12094)
    assert (tile, moves) == (solution.answer, len(solution.moves))
    assert moves == level["par"]


@pytest.mark.parametrize("puzzle", [name for name in PUZZLES if "play" in PUZZLES[name].tools])
def test_levels_start_tiny_grow_harder_and_have_their_words(puzzle):
    levels = read(puzzle, "levels.json")
    pars = [level["par"] for level in levels]
    assert pars == sorted(pars)
    assert max(pars[:3]) <= 2 < 10 <= pars[-1]
    keys = [f"{puzzle}.level.{level['name']}{end}" for level in levels for end in ("", ".idea")]
    assert list(read(puzzle, "words.en.json")) == list(read(puzzle, "words.ko.json")) == keys
