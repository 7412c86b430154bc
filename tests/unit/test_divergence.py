"""The galleries play each classic mistake beside the right moves."""

import pytest

from pysolver.engine.check.divergence import diverge
from pysolver.registry import PROBLEMS, PUZZLES

CLASSICS = {
    f"{puzzle.name} {mistake.name}": (puzzle, mistake)
    for puzzle in PUZZLES.values()
    for mistake in puzzle.mistakes()
}


@pytest.mark.parametrize("name", CLASSICS)
def test_the_two_boards_agree_up_to_the_marked_move_and_no_further(name):
    puzzle, (_, number, models, (board, *_)) = CLASSICS[name]
    found = diverge(puzzle, models[0], board, PROBLEMS[number])
    right, mistaken = (
        [(step.move, step.after, step.outcome) for step in steps]
        for steps in (found.right, found.mistaken)
    )
    assert found.expected != found.got
    assert found.right == puzzle.replay(board, "".join(step.move for step in found.right))
    assert right[: found.shared] == mistaken[: found.shared]
    assert right[found.shared : found.shared + 1] != mistaken[found.shared : found.shared + 1]


@pytest.mark.parametrize(
    ("name", "lengths"),
    [("marbles nine-tilts", (10, 9, 9)), ("marbles eleven-tilts", (10, 11, 10))],
)
def test_a_wrong_limit_parts_at_the_limit(name, lengths):
    puzzle, (_, number, models, (board, *_)) = CLASSICS[name]
    found = diverge(puzzle, models[0], board, PROBLEMS[number])
    assert (len(found.right), len(found.mistaken), found.shared) == lengths
