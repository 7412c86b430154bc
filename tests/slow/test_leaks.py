"""State that is left over from an earlier move, in a whole check of each compiled language."""

import pytest

from pysolver.engine.check.checking import Settings, checking
from pysolver.engine.check.session import Budget
from pysolver.registry import PROBLEMS, PUZZLES
from tests.programs import FOLDER
from tests.programs.hosting import drive, program_of, runner_for

LEAKS = {
    "ShallowClone.java": (12100, "board"),
    "blue_not_restored.cpp": (13460, "blueR"),
}


@pytest.mark.parametrize("name", LEAKS)
def test_a_leak_is_told_from_a_wrong_move_and_its_variable_is_named(name):
    number, variable = LEAKS[name]
    problem, program = PROBLEMS[number], program_of((FOLDER / "wrong" / name).read_text(), name)
    settings = Settings(PUZZLES[problem.puzzle], problem, Budget(3))
    with runner_for(program) as runner:
        error = drive(checking(settings, program, []), runner).trace.error
    assert error.kind == "leaked-state"
    assert variable in str(error.message).split("`")[1]
