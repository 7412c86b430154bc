"""One program for each kind of first error. tests/slow has them in every style."""

import pytest

from tests.programs.hosting import checked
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
