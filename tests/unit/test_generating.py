import datetime
import zlib
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pysolver
from pysolver.engine.generate import climb
from pysolver.engine.generate.batch import generating_batch
from pysolver.engine.generate.climb import generating
from pysolver.engine.generate.daily import daily_board
from pysolver.model.jobs import run_to_end
from pysolver.registry import PROBLEMS, PUZZLES
from tests import brute

SEEDS = st.integers(0, 10**6)


def generate(problem, moves, size, seed):
    puzzle = PUZZLES[PROBLEMS[problem].puzzle]
    nearest = run_to_end(generating(puzzle, PROBLEMS[problem], moves, size, Random(seed)))
    text = str(nearest.board)
    assert pysolver.parse(text).notes == ()  # Legal, and a board that the judge could send.
    return text


@settings(max_examples=25)
@given(st.integers(1, 22), st.integers(7, 10), st.integers(7, 10), SEEDS)
def test_a_maze_needs_exactly_k_tilts(moves, height, width, seed):
    text = generate(15653, moves, (height, width), seed)
    assert text.startswith(f"{height} {width}\n")
    assert brute.fewest_tilts(text) == moves


@settings(max_examples=15)
@given(st.sampled_from([(12100, 5), (12094, 10)]), st.integers(0, 10), st.integers(3, 4), SEEDS)
def test_the_best_tile_first_appears_at_move_k(problem, moves, size, seed):
    number, limit = problem
    moves = min(moves, limit)
    rows = brute.tile_rows(generate(number, moves, (size, size), seed))
    assert (len(rows), brute.best_tile(rows, limit)[1]) == (size, moves)


def test_boards_vary():
    assert len({generate(13460, 6, None, seed) for seed in range(20)}) == 20


def checksum(boards):
    return zlib.crc32("".join(map(str, boards)).encode())


@pytest.mark.parametrize(
    ("problem", "moves", "size", "released"),
    [
        (13460, 3, (6, 6), 1917707393),
        (13460, 10, (10, 10), 4007817698),
        (15653, 18, (8, 9), 2128521966),
        (12100, 2, (5, 5), 920589306),
        (12100, 5, (4, 4), 3351001344),
        (12094, 3, (4, 4), 3027281826),
        (12094, 8, (4, 4), 2084448901),
    ],
)
def test_a_seed_gives_the_board_that_it_always_gave(problem, moves, size, released):
    assert checksum(generate(problem, moves, size, seed) for seed in range(6)) == released


def batch(moves, size, count):
    job = generating_batch(PUZZLES["marbles"], PROBLEMS[13460], moves, size, Random(7), count)
    return run_to_end(job)


def test_a_batch_starts_with_the_seeds_board_and_repeats_none():
    texts = [str(board) for board in batch(4, (6, 6), 8).boards]
    assert texts[0] == generate(13460, 4, (6, 6), 7)
    assert [brute.fewest_tilts(text) for text in set(texts)] == [4] * 8


def test_a_batch_says_when_there_are_too_few_boards():
    # Of the six orders of R, B and O in a row, only the two with the hole between them can be won.
    made = batch(1, (3, 5), 3)
    assert len(made.boards) == 2
    assert str(made.shortfall).startswith("Only 2 different boards were found, of the 3")


@pytest.mark.parametrize(
    ("puzzle", "pars", "released"),
    [("marbles", [4, 5, 6, 7, 8, 9, 10], 2789304698), ("tiles", [3, 4, 4, 5, 5, 6, 7], 2234262221)],
)
def test_daily_boards_grow_harder_through_the_week_and_never_change(puzzle, pars, released):
    monday = (datetime.date(2026, 12, 28) - datetime.date(1970, 1, 1)).days
    week = [run_to_end(daily_board(PUZZLES[puzzle], monday + day)) for day in range(7)]
    for (board, problem), par in zip(week, pars, strict=True):
        assert len(pysolver.solve(board, problem=problem).moves) == par
    assert checksum(board for board, _ in week) == released


def test_a_batch_holds_no_board_that_only_comes_near(monkeypatch):
    monkeypatch.setattr(climb, "EFFORT_PER_CELL", 200)
    made = batch(10, (5, 5), 2)
    assert made.boards == []
    assert made.nearest.moves == brute.fewest_tilts(str(made.nearest.board)) < 10
    assert made.shortfall.values["tried"] > 10
