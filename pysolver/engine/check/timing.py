"""How long a run may take, by its language and its host. All times are in seconds."""

from typing import NamedTuple

from pysolver.languages.language import Language

MOST_MARGIN = 2
"""This computer is not the judge's, so a program may be this much late before it is accused."""
FASTER_RUNTIME_GAIN = 10
LONGEST_WAIT = 40
"""For a program that a faster runtime might save. Nobody would wait ten times a limit of 8."""
PATIENCE_FACTOR = 4
"""How much slower than its slowest run so far a program may be, before it seems to hang."""


class Timing(NamedTuple):
    language: Language
    base_seconds: int
    """The problem's limit for C++."""
    in_page: bool

    @property
    def judges_limit(self) -> int:
        return self.base_seconds * self.language.time_factor + self.language.extra_seconds

    @property
    def limit_here(self) -> float:
        return self.judges_limit * self._slowdown

    @property
    def allowance(self) -> float:
        """Only a run that has had this long is called a time limit."""
        margin = 0 if self.language.faster_runtime else min(self.judges_limit, MOST_MARGIN)
        return (self.judges_limit + margin) * self._slowdown

    @property
    def longest(self) -> float:
        """For a program that is slow, and not seen to be stuck."""
        gain = FASTER_RUNTIME_GAIN if self.language.faster_runtime else 0
        return max(self.allowance, min(gain * self.limit_here, LONGEST_WAIT))

    def patience(self, least: float, slowest: float) -> float:
        """How long one board is waited for at first. Running out of it accuses nobody."""
        return min(max(least * self._slowdown, PATIENCE_FACTOR * slowest), self.allowance)

    @property
    def _slowdown(self) -> float:
        return self.language.page_slowdown if self.in_page else 1
