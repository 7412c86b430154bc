"""Single runs. A program that times out here never ends, so no clock decides a test."""

import shutil
import sys

import pytest

from pysolver.cli.check.runners import opened
from pysolver.cli.check.runners.runner import CommandRunner
from pysolver.model.runs import Execute
from tests.cli.checking import TWO_TILTS
from tests.programs.habits import HABITS
from tests.programs.hosting import compiled

ENDLESS = {
    "loop.py": "print('so far')\nwhile True: pass",
    "no_line.py": "print('so far')\nfor n in iter(int, 1):\n  if not n:\n    if n: n = 2",
    "in_c.py": "print('so far', flush=True)\nsum(iter(int, 1))",
    "asleep.py": "import time\nprint('so far', flush=True)\ntime.sleep(9999)",
    "loop.c": '#include <stdio.h>\nint main() { puts("so far"); for (volatile int i;;) i = 0; }',
    "Loop.java": 'class Loop { public static void main(String[] a) { System.out.println("so far");'
    " while (true); } }",
}
TOOLS = {"loop.c": "gcc", "Loop.java": "javac"}


@pytest.mark.parametrize("name", ENDLESS)
def test_a_time_out_keeps_what_was_printed(name):
    if name in TOOLS and not shutil.which(TOOLS[name]):
        pytest.skip(f"needs {TOOLS[name]}")
    with compiled(ENDLESS[name], name) as (program, finish):
        run = finish(program.run("", 0.5, True))
    assert (run.ending, run.output) == ("timed-out", "so far\n")
    assert run.line in {"loop.py": [2], "no_line.py": [2, 3, 4]}.get(name, [None])


@pytest.mark.parametrize("name", HABITS)
def test_the_habits_of_real_submissions_work(name):
    with compiled(HABITS[name]) as (program, finish):
        for _ in range(2):
            run = finish(program.run(TWO_TILTS, 600, False))
            assert (run.ending, run.output.strip(), list(run.warnings)) == ("exited", "2", [])


def test_an_endless_command_times_out():
    command = [sys.executable, "-c", "while True: pass"]
    with opened(lambda scratch: CommandRunner(scratch, command)) as runner:
        assert runner.run(Execute(0, "", 0.3)).ending == "timed-out"


def test_a_plain_program_meets_no_globals_of_its_last_run():
    source = "assert 'mine' not in dir(__builtins__) + dir()\nmine = __builtins__.mine = 1\n"
    with compiled(source) as (program, finish):
        runs = [finish(program.run("", 600, False)) for _ in range(2)]
    assert [run.ending for run in runs] == ["exited", "exited"]
