"""What both hosts know of each language, with no compiler at hand."""

import pytest

from pysolver.engine.check.timing import Timing
from pysolver.languages.cpp import dialect, headers
from pysolver.languages.list import LANGUAGES, language_of
from pysolver.model.runs import Compiled
from tests.programs import FOLDER
from tests.programs.hosting import program_of
from tests.programs.pretend import Pretend


@pytest.mark.parametrize(
    ("file", "name"), [("marbles.py", "python"), ("marbles.cpp", "cpp"), ("Marbles.java", "java")]
)
def test_a_language_is_told_from_the_code(file, name):
    assert language_of((FOLDER / file).read_text(), "").name == name


def test_each_language_has_the_judges_limits():
    limits = {
        each.name: [Timing(each, seconds, False).judges_limit for seconds in (1, 2)]
        for each in LANGUAGES
    }
    assert limits == {"cpp": [1, 2], "java": [3, 5], "python": [5, 8]}


@pytest.mark.parametrize(
    ("rewrite", "before", "after"),
    [
        (dialect.with_gcc_habits, "main() { __gcd(4, 6); }", "int main() { judge_gcd(4, 6); }"),
        (dialect.with_gcc_habits, 'int\nmain() { puts("__gcd"); }', None),
        (dialect.with_long_widened, 'long n = 1L; f("%ld");', 'long long n = 1LL; f("%lld");'),
        (dialect.with_long_widened, "long long n; long double x; // long", None),
        (dialect.with_const_comparisons, "operator<(P& p) {", "operator<( const P& p) const {"),
        (dialect.with_const_comparisons, "operator<(const P& p) const {", None),
    ],
)
def test_gcc_habits_are_rewritten_and_nothing_else_is(rewrite, before, after):
    assert rewrite(before) == (after or before)


def test_a_name_needs_a_header_that_brings_it_under_gcc():
    assert headers.names_used("queue<int> q; q.count(); // deque") == {"queue"}
    assert headers.is_declared("queue", ["queue"])
    assert not headers.is_declared("queue", ["iostream"])
    assert headers.is_declared("queue", ["mine.h"])


@pytest.mark.parametrize(
    ("error", "standards", "summary"),
    [
        ("reference to 'data' is ambiguous", ["17", "14"], "reference to 'data' is ambiguous."),
        (f"no member named 'queue{dialect.OWN}'", ["17"], "Add #include <queue>."),
        ("unknown 'visted'; did you mean 'visited'?", ["17"], "did you mean 'visited'?"),
    ],
)
def test_an_older_cpp_is_tried_only_where_it_could_help(error, standards, summary):
    tried = []

    def reject(request):
        tried.append(request.options[0].removeprefix("-std=gnu++"))
        return Compiled("rejected", log=f"solution:2:1: error: {error}")

    check = Pretend(13460, None)
    check.program = program_of("#include <iostream>\nint main() { std::queue<int> q; }", "a.cpp")
    check.compile = reject
    assert str(check.check().summary).endswith(summary)
    assert list(dict.fromkeys(tried)) == standards
