import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pysolver
from pysolver.engine.play.advice import hint, options
from pysolver.engine.play.game import Game
from pysolver.engine.play.standing import Help, claim, standing
from pysolver.model.errors import UsageError
from pysolver.model.jobs import run_to_end
from pysolver.registry import PUZZLES, choose_problem
from tests import brute
from tests.boards import IMPOSSIBLE, MAZE, NEEDS_11, TILES
from tests.unit.strategies import marble_boards, tile_boards

PAIR = "2\n2 2\n0 0\n"
LOCKED = "2\n2 4\n0 0\n"
# Down wins, and after right nothing does.
ONE_WAY = brute.maze_text(["#####", "#R.##", "#O.B#", "#####"])


def game(text, moves="", limit=None):
    board = pysolver.parse(text)
    puzzle = PUZZLES[board.puzzle]
    return Game(puzzle, board, choose_problem(puzzle, limit=limit), moves)


def stand(text, moves="", limit=None, is_secret=False, **helped):
    return run_to_end(standing(game(text, moves, limit), Help(**helped), is_secret))


def said(messages):
    return " ".join(map(str, messages))


@settings(max_examples=40)
@given(marble_boards())
def test_hints_lead_to_par(text):
    moves, par = "", brute.fewest_tilts(text)
    for _ in range(par or 0):
        moves += run_to_end(hint(game(text, moves))).move
    result = stand(text, moves, limit=99)
    assert result.par == par
    assert par is None or (brute.escapes(text, moves) and result.stars == 3)


@settings(max_examples=40)
@given(tile_boards(), st.text("LRUD", max_size=3))
def test_a_hint_says_whether_par_and_the_goal_are_still_in_reach(text, moves):
    rows = brute.tile_rows(text)
    tile, par = brute.best_tile(rows, 5)
    for move in moves:
        rows = brute.slide(rows, move)
    if brute.largest(rows) == tile:
        return
    reached, more = brute.best_tile(rows, 5 - len(moves))
    given_hint = run_to_end(hint(game(text, moves)))
    assert (given_hint.move is not None) == (reached == tile)
    assert (given_hint.slip is None) == ((reached, len(moves) + more) == (tile, par))


@pytest.mark.parametrize(
    ("text", "moves", "limit", "words"),
    [
        (MAZE, "", None, "Try down."),
        (MAZE, "DU", None, "Par was lost at move 2. The best from here is down."),
        (MAZE, "DU", 3, "The goal is out of reach within the limit. Par was lost at move 2."),
        (ONE_WAY, "R", None, "The goal is out of reach from here. Par was lost at move 1."),
        (MAZE, "", 1, "Possible in 2 tilts, but that is beyond the limit of 1. Try down."),
        (IMPOSSIBLE, "", None, "Impossible: no number of tilts gets red out without blue."),
        (LOCKED, "", None, "Nothing larger than 4 can be made within 5 moves."),
    ],
)
def test_the_words_of_a_hint(text, moves, limit, words):
    assert said(run_to_end(hint(game(text, moves, limit))).words) == words


@pytest.mark.parametrize(("text", "moves"), [(MAZE, "DR"), (PAIR, "L")])
def test_a_won_game_has_no_hint(text, moves):
    with pytest.raises(ValueError, match="has ended"):
        run_to_end(hint(game(text, moves)))


@settings(max_examples=30)
@given(tile_boards())
def test_each_option_names_the_best_tile_that_it_leads_to(text):
    rows = brute.tile_rows(text)
    for option in run_to_end(options(game(text))):
        after = brute.slide(rows, option.step.move)
        tile, count = brute.best_tile(after, 4)
        gain = f"{tile} in {count + 1}" if tile > brute.largest(rows) else f"Stays at {tile}"
        expected = "Nothing moves." if after == rows else gain
        assert str(option.outlook) == expected


def test_an_option_past_the_limit_is_no_win():
    outlooks = [str(option.outlook) for option in run_to_end(options(game(MAZE, limit=1)))]
    assert outlooks[3] == "2 more: too late"


def test_any_optimal_route_is_perfect():
    for moves in "LRUD":
        assert stand("2\n2 2\n2 2\n", moves + "UL"[moves in "UD"]).stars == 3


@pytest.mark.parametrize(
    ("moves", "helped", "stars", "words"),
    [
        ("DR", {}, 3, "Perfect: done in 2 moves, right on par."),
        ("DR", {"hints": 6}, 2, "Done in 2 moves, right on par. You took 6 hints."),
        ("DR", {"used_solver": True}, 2, "Done in 2 moves, right on par. The solver helped."),
        ("DUDR", {}, 2, "Done in 4 moves, but there is a shorter way. Par was lost at move 2."),
        ("DUDR", {"hints": 1}, 1, "You took 1 hint. Par was lost at move 2."),
    ],
)
def test_stars_are_for_the_win_for_par_and_for_no_help(moves, helped, stars, words):
    result = stand(MAZE, moves, **helped)
    assert (result.outcome, result.par, result.stars) == ("won", 2, stars)
    assert said(result.verdict).endswith(words)


def test_the_limit_counts():
    route = pysolver.solve(pysolver.parse(NEEDS_11)).beyond_limit
    assert "beyond the limit of 10" in str(stand(NEEDS_11).goal)
    assert stand(NEEDS_11, route[:9]).verdict == []
    assert "used up" in said(stand(NEEDS_11, route[:10]).verdict)
    late = stand(NEEDS_11, route)
    assert (late.outcome, late.stars) == ("lost", 0)
    assert said(late.verdict) == "Too late: 11 moves are past the limit of 10."
    assert stand(NEEDS_11, route, limit=11).stars == 3


def test_2048_stops_counting_at_the_win():
    result = stand(PAIR, "LDRUL")
    assert (result.made, result.stars) == (1, 3)


def test_a_board_with_nothing_to_gain_is_not_won_by_looking_at_it():
    assert stand(LOCKED).outcome is None


@pytest.mark.parametrize(
    ("text", "moves"), [(MAZE, ""), (MAZE, "DUDR"), (IMPOSSIBLE, "L"), (TILES, "LRLRL")]
)
def test_a_secret_game_is_told_nothing_of_the_answer(text, moves):
    result = stand(text, moves, is_secret=True)
    assert (result.par, result.goal, result.slip) == (None, None, None)
    assert not {"32", "2"} & set(said(result.verdict).replace(".", "").split())


@pytest.mark.parametrize("text", [IMPOSSIBLE, NEEDS_11, LOCKED])
def test_a_true_claim_that_it_cannot_be_done_wins(text):
    assert run_to_end(claim(game(text), Help())).stars == 3
    assert run_to_end(claim(game(text), Help(hints=1))).stars == 2


def test_a_false_claim_is_refused():
    with pytest.raises(ValueError, match="It can be done"):
        run_to_end(claim(game(MAZE), Help()))


@pytest.mark.parametrize(
    ("text", "moves", "move", "why"),
    [(MAZE, "", "U", "Nothing moves"), (MAZE, "DR", "L", "over"), (TILES, "LRLRL", "U", "over")],
)
def test_moves_that_do_not_count(text, moves, move, why):
    with pytest.raises(ValueError, match=why):
        game(text, moves).play(move)


def test_the_map_goes_on_only_from_a_move_that_changes_something_and_is_not_the_last():
    def going_on(*setup, **more):
        return [
            each.step.move for each in run_to_end(options(game(*setup, **more))) if each.can_go_on
        ]

    assert going_on(PAIR) == ["L", "R", "D"]
    assert going_on(PAIR, limit=1) == []


@pytest.mark.parametrize("limit", [-1, 2.5])
def test_a_limit_is_a_whole_number_from_zero(limit):
    with pytest.raises(UsageError):
        game(PAIR, limit=limit)
