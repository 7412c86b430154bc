"""Whole checks of programs with one mistake each, which run in this process to be quick."""

import contextlib
import io
import sys

import pytest

from pysolver.model.runs import Run
from tests.programs import WRONG, cells_of, right_answer
from tests.programs.pretend import Pretend, prints


@pytest.mark.parametrize("name", WRONG)
def test_the_test_set_catches_it_and_it_is_shrunk_and_explained(monkeypatch, name):
    program = WRONG[name]
    code = compile(program.source, name, "exec")

    def run(text):
        monkeypatch.setattr(sys, "stdin", io.StringIO(text))
        try:
            with contextlib.redirect_stdout(io.StringIO()) as output:
                exec(code, {})
        except Exception as error:
            return Run("crashed", cause=type(error).__name__)
        # Large boards take time, which ends their shrinking as it does on a real clock.
        return prints(output.getvalue(), seconds=(len(text) / 1500) ** 2)

    check = Pretend(program.problem, run)
    check.budget.boards = len(check.puzzle.cases().test_set(check.problem))
    report = check.check()
    like = report.match and report.match.mistake.name
    assert (report.verdict, like, report.fits and report.fits.number) == (
        program.verdict,
        program.behaves_like,
        13460 if name == "keeps-limit" else None,
    )
    board = str(report.case.test)
    assert cells_of(board) <= program.most_cells
    assert report.case.solution.answer == right_answer(program.problem, board)
