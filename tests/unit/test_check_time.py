"""How a check spends its seconds, and when time is a verdict."""

import pytest

from tests.programs import cells_of
from tests.programs.pretend import HANGS, Pretend, prints, right


def taking(problem, seconds_for):
    return lambda text: prints(right(text, problem), seconds_for(cells_of(text)))


def on_the_largest(problem, seconds):
    return taking(problem, lambda cells: seconds if cells >= 100 else 0.001)


@pytest.mark.parametrize(
    ("problem", "language", "in_page", "limit", "accused_from"),
    [
        (13460, "cpp", False, 2, 4),
        (12100, "cpp", False, 1, 2),
        (13460, "java", False, 5, 7),
        (13460, "java", True, 12.5, 17.5),
        (13460, "python", False, 8, 40),
        (13460, "command", False, 8, 10),
    ],
)
def test_a_program_has_what_the_judge_allows_its_language(
    problem, language, in_page, limit, accused_from
):
    def conclusion(seconds):
        program = on_the_largest(problem, seconds)
        return (
            Pretend(problem, program, language, in_page, seconds=999, boards=60).check().conclusion
        )

    assert conclusion(limit - 0.1) == "passed"
    assert conclusion(limit + 0.1) == conclusion(accused_from - 0.1) == "slow"
    assert conclusion(accused_from + 0.1) == "time-limit"


def test_python_that_is_some_times_over_is_sent_to_pypy():
    report = Pretend(13460, on_the_largest(13460, 30)).check()
    assert (report.verdict, report.is_incomplete) == ("passed", True)
    assert "took 30 s, and the judge allows 8 s. It may pass under PyPy" in str(report.summary)
    assert "-- pypy3" in str(report.notes[0])


def test_a_time_limit_gives_the_board_and_the_time():
    report = Pretend(13460, on_the_largest(13460, 99), "cpp").check()
    assert "too slow on this 10×10 board: it had no answer after 4 s" in str(report.summary)


@pytest.mark.parametrize("load", [1, 30])
def test_a_busy_computer_drops_no_test_and_accuses_nobody(load):
    program = taking(13460, lambda cells: 0.1)
    assert Pretend(13460, program, load=load).check().conclusion == "passed"


@pytest.mark.parametrize("run_seconds", [0.1, 0.5, 1])
def test_a_slow_wrong_program_is_reported_within_the_seconds(run_seconds):
    check = Pretend(13460, lambda text: prints("-1", run_seconds), seconds=10)
    assert check.check().verdict == "wrong-answer"
    assert check.now <= 10 + 2 * run_seconds


def test_an_endless_loop_is_a_time_limit_however_short_the_check():
    report = Pretend(13460, lambda text: HANGS._replace(output="so far"), seconds=0.01).check()
    assert (report.verdict, report.case.run.output) == ("time-limit", "so far")


def test_a_wrong_answer_after_a_slow_test_is_found_without_waiting_for_it():
    def program(text):
        return HANGS if len(check.requests) == 1 else prints("0")

    check = Pretend(13460, program)
    assert check.check().verdict == "wrong-answer"
    assert check.now < 3


def test_a_slow_board_that_the_judge_would_not_send_accuses_nobody():
    def conclusion(size):
        board = f"{size}\n" + ("2 " * size + "\n") * size
        return Pretend(12100, lambda text: HANGS, "cpp").run_on(board).conclusion

    assert (conclusion(20), conclusion(21)) == ("time-limit", "slow")
