"""Which problem a post is about, so that its stated answers are held against the right one."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from pysolver.model.problem import Problem

LONGEST_HEADING = 40
MOST_MENTIONS = 5000
_LINK = re.compile(r"#v\d-p(\d{1,9})(?:-l(\d{1,9}))?-s")


class NamedProblem(NamedTuple):
    problem: int
    limit: int | None = None


class Mentions:
    """The places where a text gives the number of one puzzle's problems."""

    def __init__(self, text: str, problems: Sequence[Problem], max_limit: int | None) -> None:
        self._numbers = {problem.number for problem in problems}
        self._max_limit = max_limit
        pattern = rf"(?<![\d.,])(?<!-p)({'|'.join(map(str, self._numbers))})(?!\d)"
        mentions = list(islice(re.finditer(pattern, text), MOST_MENTIONS))
        self._first = int(mentions[0][1]) if mentions else None
        self._headings = [each for each in mentions if _is_in_heading(text, each)]

    def of_board(self, start: int, below: str) -> NamedProblem | None:
        """By a link under the board, else the last heading above it, else the first mention."""
        if (link := _LINK.search(below)) and int(link[1]) in self._numbers:
            limit = int(link[2]) if link[2] else None
            if limit is None or self._max_limit is None or limit <= self._max_limit:
                return NamedProblem(int(link[1]), limit)
        before = bisect_right(self._headings, start, key=re.Match.start)
        number = int(self._headings[before - 1][1]) if before else self._first
        return NamedProblem(number) if number else None


def _is_in_heading(text: str, mention: re.Match[str]) -> bool:
    """A short line that is no sentence. A sentence may well compare the problem with another."""
    left = text[max(0, mention.start() - LONGEST_HEADING) : mention.start()].rpartition("\n")[2]
    right = text[mention.end() : mention.end() + LONGEST_HEADING].partition("\n")[0]
    line = (left + mention[1] + right).strip()
    return len(line) < LONGEST_HEADING and not line.endswith((".", "다"))
