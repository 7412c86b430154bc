"""One program for each kind of first error. tests/slow has them in every style."""

from dataclasses import replace

import pytest

from pysolver.engine.trace.diagnosis.moves import is_in_doubt, is_wrong
from pysolver.engine.trace.rules import Rules
from pysolver.engine.trace.variables.tree import Move, Node
from pysolver.registry import PUZZLES
from tests.programs.hosting import board_of, checked
from tests.slow.test_watching import MISTAKES, source


@pytest.mark.parametrize(
    "name",
    [
        "the wrong marble steps back",
        "directions share a board",
        "only red is remembered",
        "the limit is tested late",
    ],
)
def test_each_kind_is_told_from_the_others(name):
    style, edit, board, kind, code, words = MISTAKES[name]
    text = source(style, edit)
    error = checked(text, board).trace.error
    assert (error.kind, words in str(error.sentence)) == (kind, True)
    assert any(code in text.splitlines()[line - 1] for line in error.lines)


RULES = Rules(PUZZLES["marbles"])
MAZE = board_of("######/#....#/##.#.#/#.#.R#/#O..B#/######")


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
