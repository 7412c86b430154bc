"""The line and the notes that go with each verdict."""

import pytest

from pysolver.model.runs import Compiled, Run
from tests.programs.hosting import program_of
from tests.programs.pretend import HANGS, Pretend, prints

TWO_TILTS = "5 6\n######\n#R..B#\n#.##.#\n#..O.#\n######\n"


def reported(run, language="python", source=""):
    return Pretend(13460, lambda text: run, language, source=source).run_on(TWO_TILTS)


def test_a_compile_error_is_the_first_error_and_not_a_warning_before_it():
    check = Pretend(13460, None)
    check.program = program_of("#include <cstdio>\nint main() {}\n")
    log = "solution:1:1: warning: unused\nsolution:2:5: error: expected ';'\nsolution:3:1: error: x"
    check.compile = lambda request: Compiled("rejected", log=log)
    report = check.check()
    assert (report.verdict, report.line, report.first_line) == ("compile-error", 2, 2)
    assert "expected ';'" in str(report.summary)


@pytest.mark.parametrize(
    ("run", "line"),
    [
        (Run("crashed", cause="IndexError", line=4), 4),
        (Run("unsupported", line=5), 5),
        (HANGS._replace(line=6), 6),
        (prints("3"), None),
    ],
    ids=["a crash", "our limit", "a time-out", "a wrong answer"],
)
def test_a_verdict_has_the_line_at_which_the_run_ended(run, line):
    assert reported(run).line == line


@pytest.mark.parametrize(
    ("source", "run", "words"),
    [
        ("import sys\nsys.stdout = open('out.txt', 'w')\n", prints(""), "file"),
        ("import sys\nsys.stdin = StringIO(SAMPLE)\n", prints("3", has_read=False), "never reads"),
    ],
)
def test_a_local_habit_is_the_cause_and_has_its_line(source, run, words):
    report = reported(run, source=source)
    assert words in str(report.summary)
    assert (report.line, report.trace.source) == (2, None)


def test_a_program_that_reads_a_file_is_not_told_that_it_reads_nothing():
    check = Pretend(13460, lambda text: prints("3", has_read=False))
    check.program.warnings = [{"kind": "reads-file", "line": 1, "detail": "input.txt"}]
    assert check.run_on(TWO_TILTS).summary.key == "fault.wrong-number"


def test_a_class_is_grouped_by_debug_prints_apart_from_wrong_answers():
    causes = [reported(prints(output)).cause.key for output in ("at 1 1\n2", "3")]
    assert causes == ["check.cause-surplus", "check.short-wrong-answer"]


@pytest.mark.parametrize(("output", "key"), [("2", "warning.risk"), ("3", "warning.cause")])
def test_a_bad_index_is_a_risk_until_the_answer_is_wrong(output, key):
    warnings = [{"kind": "out-of-bounds", "line": 7}, {"kind": "newer-python", "line": 8}]
    report = reported(prints(output, warnings=warnings))
    assert [each.message.key for each in report.warnings] == [key, "warning.at-line"]


@pytest.mark.parametrize("run", [prints("2"), HANGS], ids=["right", "slow"])
def test_an_own_board_past_the_judges_limits_says_so(run):
    wide = "3 12\n############\n#B.......RO#\n############\n"
    report = Pretend(13460, lambda text: run, "cpp").run_on(wide)
    assert "marbles.judge-size" in [note.key for note in report.notes]


def test_a_route_of_the_right_length_in_other_letters_is_wrong():
    report = Pretend(15644, lambda text: prints("2\nXY")).run_on(TWO_TILTS)
    assert report.summary.key == "marbles.wrong-route"


@pytest.mark.parametrize(
    ("output", "key", "words"),
    [
        ("4 0\n8 2\n", "check.right-here", ""),
        ("4   0\r\n\n8 2", "check.right-here", ""),
        ("moving\n4 0\n8 2\n", "fault.extra-lines", ""),
        ("4 0\n", "fault.few-rows", "1"),
        ("4 0\n2 8\n", "fault.wrong-row", "2 8"),
    ],
)
def test_one_move_is_judged_by_its_cells(output, key, words):
    def program(text):
        results = {"R": "0 4\n8 2", "U": "2 4\n8 0", "D": "2 0\n8 4"}
        return prints(results.get(text.split()[-1], output))

    report = Pretend(12100, program).run_on("2\n2 2\n8 2", part="move")
    assert report.summary.key == key and words in str(report.summary)
    if key == "fault.wrong-row":
        error = report.trace.error
        assert (error.kind, error.move, error.got.rows) == ("wrong-move", "L", ((4, 0), (2, 8)))
