"""The six problems, as rows of data. The build copies them into the page."""

from typing import Literal, NamedTuple

from pysolver.errors import UsageError
from pysolver.messages import Message


class Problem(NamedTuple):
    number: int
    puzzle: str
    limit: int | None
    output: Literal["score", "possible", "score and moves"]


PROBLEMS = {
    problem.number: problem
    for problem in (
        Problem(12100, "tiles", 5, "score"),
        Problem(12094, "tiles", 10, "score"),
        Problem(13459, "marbles", 10, "possible"),
        Problem(13460, "marbles", 10, "score"),
        Problem(15644, "marbles", 10, "score and moves"),
        Problem(15653, "marbles", None, "score"),
    )
}


def find_problem(number: int) -> Problem:
    if number not in PROBLEMS:
        known = ", ".join(map(str, PROBLEMS))
        raise UsageError(Message("usage.unknown-problem", problem=repr(number), known=known))
    return PROBLEMS[number]
