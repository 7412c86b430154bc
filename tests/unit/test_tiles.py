from collections import Counter
from functools import reduce
from importlib import import_module
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pysolver
from pysolver.engine.solve import searching
from pysolver.model.jobs import run_to_end
from pysolver.puzzles.tiles import PUZZLE, packed, rules
from pysolver.puzzles.tiles.board import TileBoard
from pysolver.puzzles.tiles.bound import Goal, meets
from pysolver.puzzles.tiles.sweep import Sweep
from tests import brute
from tests.unit.strategies import tile_boards

moves = st.sampled_from("LRUD")


@pytest.mark.parametrize(
    ("row", "move", "after"),
    [
        ("2 0 2 0", "L", (4, 0, 0, 0)),
        ("2 2 4 0", "L", (4, 4, 0, 0)),
        ("2 2 2 2", "L", (4, 4, 0, 0)),
        ("2 2 2 0", "L", (4, 2, 0, 0)),
        ("2 2 2 0", "R", (0, 0, 2, 4)),
    ],
)
def test_merge_rules(row, move, after):
    board = pysolver.parse(f"4\n{row}\n" + "0 0 0 0\n" * 3)
    assert rules.apply(board, move).after.rows[0] == after


@given(tile_boards(sizes=(1, 8)), moves)
def test_slides_account_for_every_tile(text, move):
    board = pysolver.parse(text)
    step = rules.apply(board, move)
    assert step.after.rows == brute.slide(board.rows, move)
    assert sorted((s.mark, s.start) for s in step.slides) == sorted(board.pieces())
    landed = Counter()
    for slide in step.slides:
        landed[slide.end] += int(slide.mark)
    assert landed == {cell: int(mark) for mark, cell in step.after.pieces()}
    assert step.changed == (step.after != board)


@given(tile_boards(sizes=(1, 32)))
def test_packed_moves_match_the_readable_rules(text):
    board = pysolver.parse(text)
    left, right = (rules.apply(board, move).after for move in "LR")
    forward, backward = packed.merge_both_ways(packed.pack(board)[0])
    columns = packed.crosswise(packed.pad(forward, board.size), board.size)
    assert (forward, columns) == packed.pack(left)[:2]
    assert backward[::-1] == packed.pack(right)[0]


def assert_exact(text, limit):
    rows = brute.tile_rows(text)
    solution = pysolver.solve(pysolver.parse(text), limit=limit)
    assert (solution.answer, len(solution.moves)) == brute.best_tile(rows, limit)
    assert brute.largest(reduce(brute.slide, solution.moves, rows)) == solution.answer


@settings(max_examples=300)
@given(tile_boards(sizes=(1, 4)), st.integers(0, 10))
def test_best_tile_and_fewest_moves_on_small_boards(text, limit):
    assert_exact(text, limit)


@settings(max_examples=20)
@given(tile_boards(sizes=(5, 6), exponents=(1, 6)), st.integers(6, 7))
def test_scouting_changes_no_answer(text, limit):
    assert_exact(text, limit)


@settings(max_examples=200)
@given(tile_boards(sizes=(2, 4), exponents=(0, 4)), st.integers(1, 10), st.integers(1, 3))
def test_the_bound_never_cuts_a_move_that_reaches_its_goal(text, moves_left, doublings):
    board = pysolver.parse(text)
    tile = board.largest << doublings
    for lines, axis in zip(packed.pack(board)[:2], ("LR", "UD"), strict=True):
        [demand] = Goal(tile.bit_length() - 1, moves_left, board.size).demands(lines)
        if demand is None or not meets(lines, (demand,)):
            for move in axis:
                assert brute.best_tile(brute.slide(board.rows, move), moves_left - 1)[0] < tile


def random_rows(rng, size, values):
    return tuple(tuple(rng.choices(values, k=size)) for _ in range(size))


def test_the_finder_counts_the_neighbours_on_both_axes():
    rng = Random(1)
    for _ in range(300):
        size = rng.randint(1, 7)
        rows = brute.slide(random_rows(rng, size, (0, 0, 2, 4, 4, 8)), "L")
        grid = packed.pad(packed.pack(TileBoard(rows))[0], size)
        paired = 0
        for y, x in product(range(size), repeat=2):
            beside = rows[y][x + 1 : x + 2]
            under = [row[x] for row in rows[y + 1 :] if row[x]][:1]
            paired += rows[y][x] == 4 and 4 in (*beside, *under)
        assert len(packed.pair_finder(2, size)(grid)) == paired, rows


@pytest.mark.parametrize("is_last", [False, True])
def test_a_sweep_finds_a_route_exactly_when_there_is_one(is_last):
    rng, outcomes = Random(2), Counter()
    for _ in range(150):
        size, count, values = rng.randint(2, 9), rng.randint(1, 11), (0, 0, 1, 1, 2, 2, 4, 8)
        first = rng.choice("LRUD")
        boards = [random_rows(rng, size, values[: rng.randint(3, 8)]) for _ in range(count)]
        starts = {str(index) + first: brute.slide(rows, first) for index, rows in enumerate(boards)}
        tile = 2 * max(brute.best_tile(rows, 1)[0] for rows in starts.values())
        if not tile:
            continue
        sweep = Sweep([(position(rows, first), name) for name, rows in starts.items()], size, 7)
        run_to_end(sweep.advance(tile.bit_length() - 1 if is_last else None))
        route = sweep.find(tile.bit_length() - 1)
        outcomes[bool(route)] += 1
        if route:
            assert brute.largest(reduce(brute.slide, route[-2:], starts[route[:-2]])) == tile
        else:
            assert all(brute.best_tile(rows, 2)[0] < tile for rows in starts.values())
    assert min(outcomes[True], outcomes[False]) > 30


def position(rows, move):
    lines = packed.pack(TileBoard(rows))[move in "UD"]
    return lines if move in "LU" else lines[::-1]


SEARCH = import_module("pysolver.puzzles.tiles.search")


@pytest.fixture
def always_sweep(monkeypatch):
    monkeypatch.setattr(SEARCH, "SWEEP_FROM_TWINS", 1)
    monkeypatch.setattr(SEARCH, "STATES_PER_SWEEP", -1000)
    # Without the scout, the sweep has to find most routes itself.
    monkeypatch.setattr(SEARCH, "SCOUT_FROM_TWINS", 1000)


@pytest.mark.parametrize("width", [3, 4096])
def test_sweeping_every_search_changes_no_answer(always_sweep, monkeypatch, width):
    monkeypatch.setattr(SEARCH, "SWEEP_WIDTH", width)
    rng = Random(3)
    for _ in range(40):
        small = rng.choice([1, 16, 2**12])  # Their tiles outgrow 2, 3 and 4 binary digits.
        rows = random_rows(rng, rng.randint(3, 5), (0, small, small, 2 * small, 4 * small))
        assert_exact(brute.tile_text(rows), rng.randint(5, 6))


@pytest.mark.parametrize("exponent", range(16))
def test_a_sweep_has_digits_for_a_tile_that_doubles_on_every_move(always_sweep, exponent):
    assert_exact(brute.tile_text([[2**exponent] * 8] * 8), 5)


def explore(rows, limit):
    return run_to_end(searching(PUZZLE, TileBoard(rows), limit))


@pytest.mark.parametrize(
    ("rows", "limit", "layers"),
    [
        # One move makes 4 from the row, to the left or right alike. Up and down merge nothing.
        (((2, 2), (0, 0)), 1, [(1, 0, 0), (1, 1, 2)]),
        # Left and right give mirror images, up and down only shift the row, and 8 is out of reach.
        (((2, 2, 2), (0, 0, 0), (0, 0, 0)), 2, [(1, 0, 0), (1, 3, 0), (0, 0, 4)]),
        # All four moves make two 4s in a line. From there, two moves make 8 and two cannot.
        (((2, 2), (2, 2)), 2, [(1, 0, 0), (1, 3, 0), (1, 1, 2)]),
    ],
)
def test_layers_tell_what_became_of_each_move(rows, limit, layers):
    assert list(explore(rows, limit).layers) == layers


@given(tile_boards(sizes=(3, 6), exponents=(1, 4)))
def test_no_layer_holds_more_than_the_moves_into_it(text):
    result = explore(brute.tile_rows(text), 6)
    assert all(layer.cut >= 0 for layer in result.layers)
    assert sum(layer.searched for layer in result.layers) <= result.states


@pytest.mark.parametrize("rows", [((2, 4), (4, 2)), ((2, 4, 8), (4, 8, 2), (8, 4, 8))])
def test_a_board_where_nothing_can_move_is_one_state(rows):
    result = explore(rows, 5)
    assert (result.states, result.layers) == (1, ((1, 0, 0), (0, 4, 0)))


def test_a_board_without_tiles_scores_zero():
    solution = pysolver.solve(pysolver.parse("2\n0 0\n0 0\n"))
    assert (solution.answer, solution.moves) == (0, "")


def test_the_largest_tiles_merge_on_the_largest_board():
    board = pysolver.parse(brute.tile_text([[2**30] * 32] * 32))
    solution = pysolver.solve(board, limit=20)
    assert (solution.answer, len(solution.moves)) == (2**40, 10)
