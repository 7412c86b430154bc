"""What a check makes of a program's output."""

import json
from itertools import permutations

import pytest

from pysolver import bridge
from pysolver.engine.check import matching
from pysolver.engine.check.judging import printed_answer
from pysolver.model.runs import Run
from pysolver.registry import PROBLEMS
from tests.programs.pretend import Pretend, parse, prints, right

TWO_TILTS = "5 6\n######\n#R..B#\n#.##.#\n#..O.#\n######\n"
NO_ESCAPE = "3 5\n#####\n#RBO#\n#####\n"


@pytest.mark.parametrize(
    ("problem", "board", "output", "fault", "note"),
    [
        (13460, TWO_TILTS, "2 \r\n\r\n", None, None),
        (13460, TWO_TILTS, " 2\n", "leading-space", None),
        (13460, TWO_TILTS, "\n2\n", "leading-space", None),
        (15644, TWO_TILTS, "2\nD R\n", "spaced-moves", None),
        (13460, TWO_TILTS, "\n", "no-output", None),
        (13460, TWO_TILTS, "2.0", "wrong-number", None),
        (13460, TWO_TILTS, "at 1 1\nat 3 1\n2\n", "extra-output", None),
        (13460, TWO_TILTS, "2\ntook 0.01 s\n", "extra-output", None),
        (13460, TWO_TILTS, "answer: 2\n", "extra-output", None),
        (13460, TWO_TILTS, "2\nDR\n", "extra-output", None),
        (13460, TWO_TILTS, "at 1 2\n3\n", "wrong-number", "also-extra"),
        (13460, TWO_TILTS, "2 2\n3\nat 1 2\n", "wrong-number", "also-extra"),
        (13460, TWO_TILTS, "2\n-1\n", "several-answers", None),
        (13460, TWO_TILTS, "3\n-1\n", "wrong-number", "several-answers"),
        (15644, TWO_TILTS, "2\nDR\n", None, None),
        (15644, TWO_TILTS, "2 DR", "layout", None),
        (15644, TWO_TILTS, "2\n", "no-path", None),
        (15644, TWO_TILTS, "2\nRD\n", "wrong-route", None),
        (15644, TWO_TILTS, "2\n31\n", "no-path", "several-answers"),
        (15644, TWO_TILTS, "at 1 1\n2\nDR\n", "extra-output", None),
        (15644, TWO_TILTS, "at 1 1\n2\nDD\n", "wrong-route", "also-extra"),
        (15644, TWO_TILTS, "2\nDR\n-1\n", "several-answers", None),
        (15644, NO_ESCAPE, "-1\nLR\n", "extra-output", None),
    ],
)
def test_the_answer_is_judged_beneath_other_output(problem, board, output, fault, note):
    report = Pretend(problem, lambda text: prints(output)).run_on(board)
    assert report.summary.key.partition(".")[2] == (fault or "right-here")
    assert [each.key for each in report.notes] == ([f"fault.{note}"] if note else [])


@pytest.mark.parametrize(("output", "answer"), [("", None), ("x 1\n-1\nx 2", -1), ("so 7", 7)])
def test_the_printed_answer(output, answer):
    assert printed_answer(prints(output)) == answer


def test_debug_prints_do_not_hide_a_wrong_answer():
    report = Pretend(13460, lambda text: prints(f"at 1 1\n{right(text, 13460, 9)}")).check()
    assert str(report.summary) == "The answer is 10, but the program printed -1."
    assert [note.key for note in report.notes] == ["fault.also-extra"]
    assert report.match.mistake.name == "nine-tilts"


def test_a_board_that_floods_the_output_is_never_dropped():
    def program(text):
        return Run("flooded") if len(text) > 100 else prints(f"at 1 1\n{right(text, 12100)}")

    assert Pretend(12100, program).check().summary.key == "fault.flooded"


@pytest.mark.parametrize("ending", ["flooded", "out-of-memory"])
def test_a_program_that_meets_a_limit_is_tried_on_no_other_problem(ending):
    check = Pretend(13460, lambda text: Run(ending))
    assert check.run_on(TWO_TILTS).failure
    assert {request.input for request in check.requests} == {TWO_TILTS}


@pytest.mark.parametrize(("asked", "solved"), list(permutations(PROBLEMS, 2)))
def test_a_program_for_another_problem_is_told_so(asked, solved):
    def program(text):
        if parse(text).puzzle != PROBLEMS[solved].puzzle:
            return Run("crashed", cause="ValueError")
        return prints(right(text, solved))

    check = Pretend(asked, program, boards=30)
    report = check.check()
    assert report.fits.number == solved
    if PROBLEMS[asked].puzzle == PROBLEMS[solved].puzzle:
        assert str(asked) in str(report.headline) and str(solved) in str(report.notes[0])
    else:
        assert str(report.headline) == f"Is this a {solved} program?"


def test_a_wrong_program_fits_no_other_problem():
    assert Pretend(13460, lambda text: prints(right(text, 13460, 11))).check().fits is None


@pytest.mark.parametrize(("seconds", "name"), [(1, None), (3, None), (60, "one-move-too-many")])
def test_a_mistake_is_named_only_once_the_comparison_is_finished(seconds, name):
    check = Pretend(12100, lambda text: prints(right(text, 12100, 6), 0.1), seconds=seconds)
    match = check.check(first=["4 2 8\n0 4 8\n2 4 0"]).match
    assert (match and match.mistake.name) == name


def test_a_mistake_is_not_named_on_too_few_wrong_answers(monkeypatch):
    def match():
        return Pretend(13460, lambda text: prints(right(text, 13460, 9))).check().match

    assert match().boards >= matching.MIN_BOARDS >= 40
    monkeypatch.setattr(matching, "MIN_WRONG", 999)
    assert match() is None


def test_a_failing_board_is_made_small():
    def program(text):
        return prints("0" if "512" in text else right(text, 12100))

    large = "8\n" + "512 0 0 0 0 0 2 0\n" + "0 4 0 0 0 0 0 0\n" * 7
    assert str(Pretend(12100, program).check(first=[large]).case.test) == "1\n512\n"


def test_accepted_needs_every_fixed_test_and_can_be_reached_in_two_goes():
    def check(boards, **more):
        return Pretend(
            13460, lambda text: prints(right(text, 13460), 0.25), boards=boards, seconds=99
        ).check(**more)

    first = check(40)
    tests = len(first.session.tests)
    assert (first.conclusion, first.is_incomplete, len(first.session.passed)) == (
        "incomplete",
        True,
        40,
    )
    second = check(tests - 40 + 3, passed=40)
    assert (str(second.headline), second.is_incomplete) == ("Accepted for 13460", False)
    assert f"all {tests} tests and" in str(second.summary)
    assert "0.25 s of the judge’s 8 s" in str(second.summary)


def test_a_run_on_one_board_is_never_accepted():
    report = Pretend(13460, lambda text: prints("2")).run_on(TWO_TILTS)
    assert (report.verdict, report.conclusion, str(report.headline)) == (
        "passed",
        "right-here",
        "Ran for 13460",
    )


@pytest.mark.parametrize(
    ("problem", "is_wrong"),
    [
        (13460, lambda board, answer: len(board.cells()) > 8),
        (13460, lambda board, answer: len(board.cells()[0]) > 9),
        (15653, lambda board, answer: answer > 30),
        (12100, lambda board, answer: len(board.cells()) == 20),
    ],
    ids=["eight rows", "nine columns", "a depth of thirty", "nineteen rows"],
)
def test_the_fixed_tests_alone_catch_sizes_and_depths(problem, is_wrong):
    check = Pretend(problem, None)
    boards = check.puzzle.cases().test_set(check.problem)
    assert any(is_wrong(board, int(right(str(board), problem))) for board in boards)


@pytest.mark.parametrize(
    ("run", "verdict", "words"),
    [
        (prints("2", megabytes=512), "passed", "right on this board"),
        (prints("2", megabytes=680), "memory-limit", "took 680 MB, and the judge allows 512"),
        (Run("out-of-memory"), "memory-limit", "more than the judge’s 512 MB"),
        (prints("3", has_read=False), "wrong-answer", "never reads standard input"),
        (Run("crashed", cause="SIGSEGV"), "runtime-error", "crashed: SIGSEGV"),
        (Run("unsupported"), "passed", "That is our limit"),
    ],
)
def test_each_way_of_ending_has_its_verdict(run, verdict, words):
    report = Pretend(13460, lambda text: run).run_on(TWO_TILTS)
    assert report.verdict == verdict and words in str(report.summary)


def test_only_the_first_bad_index_is_the_likely_cause():
    run = prints("3", warnings=[{"kind": "out-of-bounds", "line": line} for line in (9, 4)])
    warnings = Pretend(13460, lambda text: run, "cpp").run_on(TWO_TILTS).warnings
    assert [(each.line, "likely cause" in str(each.message)) for each in warnings] == [
        (9, True),
        (4, False),
    ]


def test_a_failure_that_a_fresh_run_does_not_repeat_is_dropped():
    def program(text):
        return prints(right(text, 13460) if check.requests[-1].fresh else "0")

    check = Pretend(13460, program, boards=5)
    assert check.check().verdict == "passed"


def test_a_warning_is_no_verdict_and_is_the_likely_cause_of_a_wrong_answer():
    def warned(output):
        run = prints(output, warnings=[{"kind": "out-of-bounds", "line": 7}])
        report = Pretend(13460, lambda text: run, "cpp").run_on(TWO_TILTS)
        return report.verdict, *(str(warning.message) for warning in report.warnings)

    verdict, words = warned("2")
    assert verdict == "passed" and words.startswith("Line 7") and "likely cause" not in words
    verdict, words = warned("3")
    assert verdict == "wrong-answer" and words.startswith("Line 7") and "likely cause" in words


def first_event(**request):
    request = {"op": "check.run", "part": "whole", "language": "python", "source": ""} | request
    bridge.start(1, json.dumps(request))
    try:
        assert "compile" in json.loads(bridge.step(1))["trial"]
        return json.loads(bridge.step(1, '{"status": "built"}'))
    finally:
        bridge.cancel(1)


def test_the_check_starts_with_the_boards_that_it_is_given(monkeypatch):
    monkeypatch.setattr(bridge, "SLICE_SECONDS", 999)
    event = first_event(problem=13460, first=[parse(TWO_TILTS).cells()])
    assert event["trial"]["execute"]["input"] == TWO_TILTS


def test_a_run_on_one_board_yields_while_it_solves(monkeypatch):
    monkeypatch.setattr(bridge, "SLICE_SECONDS", -1)
    cells = [[str(2 ** (1 + (x * y + x) % 5)) for x in range(12)] for y in range(12)]
    assert "progress" in first_event(problem=12094, own=[cells])
