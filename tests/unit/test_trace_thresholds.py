"""Each threshold of engine/trace, on either side. tests/traces holds the others in place."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from pysolver.engine.trace.decoding.log import Log
from pysolver.engine.trace.diagnosis.moves import is_in_doubt, is_wrong
from pysolver.engine.trace.diagnosis.printed_moves import shows_whole_moves
from pysolver.engine.trace.diagnosis.slowness import find_endless_loop, repetition
from pysolver.engine.trace.rules import Rules
from pysolver.engine.trace.variables.orders.streams import least_legality, legality_of
from pysolver.engine.trace.variables.positions import Path, parts_of
from pysolver.engine.trace.variables.tree import Move, Node
from pysolver.model.board import MOVES
from pysolver.model.jobs import run_to_end
from pysolver.model.runs import Run
from pysolver.model.snapshots import Plan, Site
from pysolver.registry import PUZZLES
from tests.programs.hosting import board_of

RULES = Rules(PUZZLES["marbles"])
MAZE = board_of("######/#....#/##.#.#/#.#.R#/#O..B#/######")
PROBE = RULES.tracer.probes[0]


def move_to(red, blue, direction):
    child = Node(replace(MAZE, red=red, blue=blue), 1)
    return Move(Node(MAZE, 0), child, 0, range(1), frozenset(), None, direction)


def test_a_direction_is_not_blamed_for_what_another_one_did():
    onto_blue = move_to((4, 4), (4, 4), "L")
    assert [is_in_doubt(RULES, onto_blue, way) for way in "LD"] == [True, False]


def test_the_end_of_a_game_may_be_marked_in_any_way_so_long_as_it_is_the_end():
    blue_parked = move_to((3, 3), (4, 2), "L")
    assert not is_wrong(RULES, blue_parked)
    blue_parked.child.moves.append(move_to((3, 3), (4, 2), "L"))
    assert is_wrong(RULES, blue_parked)


def test_a_site_in_mid_move_is_passed_over_only_where_the_moves_work():
    children = [RULES.step(PROBE, move).after for move in MOVES]
    grandchildren = [RULES.step(children[0], move).after for move in "UD"]
    whole = legality_of(RULES, PROBE, [*children, *grandchildren])
    a_cell_short = [replace(each, red=(each.red[0], 3)) for each in [*children, *grandchildren]]
    near = legality_of(RULES, PROBE, a_cell_short)
    assert 0 < near <= least_legality(whole) < whole
    assert least_legality(near) == 0


def test_a_near_miss_counts_for_clearly_less_than_a_right_move():
    right = RULES.step(PROBE, "L").after
    short = replace(right, red=(right.red[0], right.red[1] + 1))
    assert 0.5 < RULES.resemblance(PROBE, "L", short) < least_legality(1)


def test_a_wrong_child_is_held_against_its_parent_after_its_siblings():
    *siblings, last = (RULES.step(PROBE, move).after for move in "RUDL")
    short = replace(last, red=(last.red[0], last.red[1] + 1))
    points = len(siblings) + RULES.resemblance(PROBE, "L", short)
    assert legality_of(RULES, PROBE, [*siblings, short]) == pytest.approx(points / 5)


def test_a_tuple_is_looked_into_and_a_table_is_not():
    assert [len([*parts_of([0] * size, Path("a"))]) for size in (8, 9)] == [9, 1]


@pytest.mark.parametrize(("legal", "is_whole"), [(3, True), (2, False)])
def test_prints_that_are_mostly_illegal_stand_in_mid_move(legal, is_whole):
    moves = [move_to((1, 4), (2, 4), "U")] * legal + [move_to((2, 4), (4, 4), "U")] * (5 - legal)
    assert shows_whole_moves(SimpleNamespace(rules=RULES, moves=moves)) == is_whole


@pytest.mark.parametrize(("times", "repeats"), [(11, False), (20, True)])
def test_a_search_that_meets_a_position_at_each_depth_does_not_repeat_itself(times, repeats):
    log = SimpleNamespace(counts=[times], sites=[Site("enter", 7, "search", None, [])])
    nodes = [Node(MAZE, depth) for depth in range(times)]
    found = repetition(SimpleNamespace(log=log, nodes=nodes, shape=SimpleNamespace(expand_site=0)))
    assert (found and found.line) == (7 if repeats else None)


def endless_loop(values, counters=(), ending="cut", entered=1):
    """In a function that began at step `entered`, a loop ends the run with `y` at these values."""
    sites = [
        Site("enter", 1, "roll", None, []),
        Site("loop", 2, "roll", 0, ["y", "far"], ["y"], counters),
        Site("statement", 3, "roll", 1, ["y", "far"], ["far"], ["far"]),
    ]
    numbers = [f"={number}" for number in range(20)]
    rounds = [f"{990 + at} 1 1 -1 0 {y} {at}" for at, y in enumerate(values)]
    records = [*numbers, "=[1,500,499]", f"=[{entered},999,1000]", *rounds, f"{ending} 1000 20 21"]

    def run(board, plan, move):
        assert len(plan.window) >= 100 and plan.window.stop == plan.steps
        yield from ()
        return Log(sites, board, Run("exited", log="\n".join([*records, ""])))

    watcher = SimpleNamespace(plan=lambda board, quotas: Plan(1000, 0, 0, quotas), run=run)
    return run_to_end(find_endless_loop(watcher, MAZE))


def test_a_loop_is_endless_if_what_it_tests_stays_the_same_or_alternates():
    assert endless_loop([3] * 4).line == endless_loop([3, 4] * 2).line == 2


@pytest.mark.parametrize(
    "case",
    [
        {"values": [3] * 3},
        {"values": [3, 4, 5] * 2},
        {"values": [3] * 4, "counters": ["i"]},
        {"values": [3] * 4, "ending": "end"},
        {"values": [3] * 4, "entered": 980},
    ],
    ids=["too few rounds", "it moves on", "it counts", "it ended", "it was only just entered"],
)
def test_a_busy_loop_is_not_called_endless(case):
    assert endless_loop(**case) is None
