"""What a watched run of Python shows, other than a first error."""

import re

from pysolver.engine.trace.tracing import Tracing
from pysolver.registry import PUZZLES
from tests.programs.hosting import board_of, checked, compiled, program_of
from tests.programs.pretend import HANGS, Pretend
from tests.programs.styles import source

ONE_TILT = "#####/#R.O#/#B###/#####"


def test_a_search_with_no_visited_check_is_seen_to_repeat_itself():
    text = source("marbles_integers", ("if key not in seen:", "if True:"))
    with compiled(text) as (program, finish):
        program.language = program.language._replace(watched_steps=20_000)
        board = board_of("######/#R.#O#/#.B###/######")
        slowness = finish(Tracing(PUZZLES["marbles"], program, 60).slowness(board))
    assert slowness.repeats_positions and not slowness.is_endless
    assert re.search(r"took up the same \d+ positions [\d,]{3,} times", str(slowness.reason))


def test_a_program_that_answers_differently_when_it_is_watched_gets_no_finding():
    text = source("marbles_integers", ("print(search())", "print(search() + len(globals()))"))
    trace = checked(text, ONE_TILT).trace
    assert (trace.error, trace.source.key) == (None, "trace.answers-differently")


def test_a_debug_print_is_told_from_the_print_of_the_answer():
    text = source("marbles_integers", ("        for way", "        print(ry, rx)\n        for way"))
    assert "print(ry, rx)" in text.splitlines()[checked(text, ONE_TILT).line - 1]


def test_a_program_that_is_stuck_in_one_statement_is_surveyed_only_once():
    check = Pretend(13460, lambda text: HANGS)
    check.program = program_of("print(sum(iter(int, 1)))")
    assert check.run_on(ONE_TILT.replace("/", "\n")).verdict == "time-limit"
    looks_for_a_loop, surveys = [request for request in check.requests if request.plan]
    assert looks_for_a_loop.input != surveys.input
