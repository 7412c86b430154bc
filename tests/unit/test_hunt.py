"""The random boards that follow the fixed tests, and what is done with one that fails."""

import pytest

from pysolver.engine.check.session import Budget
from pysolver.engine.trace.diagnosis.slowness import Slowness
from pysolver.engine.trace.tracing import Tracing
from pysolver.model.errors import UsageError
from pysolver.model.messages import Message
from tests.programs import cells_of
from tests.programs.pretend import HANGS, Pretend, parse, prints, right


def is_right(problem):
    return lambda text: prints(right(text, problem))


def fixed_tests(check):
    return {str(board) for board in check.puzzle.cases().test_set(check.problem)}


def test_a_hunt_runs_just_the_boards_asked_for_and_none_twice():
    check = Pretend(13460, is_right(13460), boards=250)
    report = check.check()
    inputs = [request.input for request in check.requests]
    assert len(inputs) == len(set(inputs)) == 250
    assert f"and {250 - len(fixed_tests(check))} random boards" in str(report.summary)


def test_a_hunt_meets_every_size_and_the_limit_and_nothing_that_the_judge_would_not_send():
    check = Pretend(13460, is_right(13460), boards=400)
    check.check()
    hunted = {request.input for request in check.requests} - fixed_tests(check)
    assert {max(map(int, text.split()[:2])) for text in hunted} == set(range(5, 11))
    assert {"-1", "1", "9", "10"} <= {right(text, 13460) for text in hunted}
    assert not any(parse(text).judge_objections() for text in hunted)


def test_a_small_board_is_tried_in_other_directions_too():
    check = Pretend(13460, is_right(13460), boards=120)
    check.check()
    first, *others = (parse(each.input) for each in check.requests[len(fixed_tests(check)) :])
    assert others[0] in check.puzzle.cases().mirrors(first)


def test_a_fault_that_no_fixed_test_shows_is_found_and_ends_the_hunt():
    def program(text):
        is_met = text not in tests and right(text, 13460) == "3"
        return prints("4" if is_met else right(text, 13460))

    check = Pretend(13460, program, boards=3000, seconds=999)
    tests = fixed_tests(check)
    report = check.check()
    assert str(report.summary) == "The answer is 3, but the program printed 4."
    assert report.session.tested < 1000


def test_a_hunt_ends_at_four_fifths_of_the_time():
    check = Pretend(13460, lambda text: prints(right(text, 13460), 0.1), boards=3000, seconds=10)
    check.now = 1000
    assert check.check().conclusion == "passed"
    assert check.now == pytest.approx(1008, abs=0.11)


def test_a_late_failure_still_gets_time_to_be_made_small():
    budget = Budget(10, clock=iter([100, 112]).__next__)
    assert budget.until(0.9, 0.1) == pytest.approx(1.3)


@pytest.mark.parametrize("budget", [{"seconds": 0}, {"seconds": float("nan")}, {"boards": 0}])
def test_an_empty_budget_is_refused(budget):
    with pytest.raises(UsageError):
        Budget(**budget)


def test_a_maze_loses_the_walls_that_the_fault_does_not_need():
    def program(text):
        return prints("0" if text.startswith("5 5") else right(text, 13460))

    walled = "#####\n#R#B#\n#.#.#\n#.O.#\n#####"
    shrunk = Pretend(13460, program).check(first=[walled]).case.test.board
    assert "".join(shrunk.maze).count("#") == 16


def test_a_smaller_board_that_the_judge_would_not_send_is_no_counterexample():
    def program(text):
        return prints("1" if "1024" in text or "2048" in text else right(text, 12100))

    check = Pretend(12100, program)
    report = check.check(first=["3\n1024 1024 2\n4 8 16\n2 4 8"])
    assert str(report.case.test) == "1\n1024\n"
    assert not any(parse(request.input).judge_objections() for request in check.requests)


@pytest.fixture
def endless(monkeypatch):
    """The watcher sees a loop on line 7 that never ends."""

    def slowness(tracing, board, move=""):
        yield from ()
        return Slowness(Message("trace.endless", line=7), 7, is_endless=True)

    monkeypatch.setattr(Tracing, "slowness", slowness)


def test_an_endless_loop_is_shown_on_a_small_board_with_its_line(endless):
    def program(text):
        return HANGS if "512" in text else prints(right(text, 12100))

    large = "6\n" + "512 0 0 0 2 0\n" + "0 4 0 0 0 0\n" * 5
    report = Pretend(12100, program, "cpp").check(first=[large])
    assert (report.verdict, str(report.case.test), report.line) == ("time-limit", "1\n512\n", 7)
    assert [note.key for note in report.notes] == ["trace.endless"]
    own = Pretend(12100, program, "cpp").run_on(large)
    assert cells_of(str(own.case.test)) == 36


def test_python_that_is_slow_on_a_small_board_is_timed_on_the_largest():
    """PyPy might save it on the small one."""
    check = Pretend(12100, lambda text: prints(right(text, 12100), 7 * cells_of(text)))
    report = check.check()
    assert (report.verdict, cells_of(str(report.case.test))) == ("time-limit", 400)


def test_starting_python_anew_in_the_page_is_not_the_programs_time():
    def program(text):
        check.now += 3 * check.requests[-1].fresh
        return prints("0")

    check = Pretend(13460, program, in_page=True)
    check.run_on("#####\n#R.O#\n#B###\n#####")
    assert check.now > 3 and check.budget.spent < 0.01
