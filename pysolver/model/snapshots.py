"""What a watched program is told, and what it writes. It is the same for every language.

site      a place in the source where a call was put in
step      one passage of any site, counted from 1. A program takes the same steps in every run.
snapshot  the values of a site's variables at one step
plan      which steps get a snapshot. It is read at run time, so one build serves every run.
log       the text that one run writes

A log has a record on each line. Each is written out at once, so that it survives a crash.

    =JSON                                 the next value, numbered from 0. Equal ones come once.
    STEP SITE DEPTH CALLER RAN VALUE...   a snapshot, with a value's number for each of its names
    end STEP COUNTS LASTS                 the program ended by itself
    cut STEP COUNTS LASTS                 the program was ended at one of the plan's limits

DEPTH is the number of the program's own functions on the stack, and CALLER the last site that was
passed in the function below. RAN, COUNTS and LASTS are numbers of values: the sites that were
passed since the last snapshot; and for each site, how often it was passed and at which step last.
A value that the plan leaves out is -1.

| In the program                    | As JSON                                                 |
|-----------------------------------|---------------------------------------------------------|
| integer, boolean, enum            | a number; 0 or 1 for a boolean                          |
| character, string, array of chars | a string, with a space for each unprintable character   |
| array, list, pair, tuple          | a list, cropped as `Plan.side` says                     |
| struct, object                    | an object of its fields                                 |
| queue, deque, stack, linked list  | {"size": 2, "front": ..., "back": ...}, or {"size": 0}  |
| anything else, or too large       | null                                                    |

A value is too large with more than 700 items, or with lists more than three deep.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

Value: TypeAlias = "int | str | list[Value] | dict[str, Value] | None"

SiteKind = Literal["enter", "loop", "test", "statement", "jump"]
"""
enter      the start of a function's body
loop       the start of a loop's body, in each round
test       before an `if` or a `switch`; an `else if` has its own
statement  after a simple statement or a declaration
jump       before a `return`, `break`, `continue` or `throw`
"""


class Site(NamedTuple):
    """Sites are numbered from 0, in the order of the source."""

    kind: SiteKind
    line: int
    function: str
    """Empty outside any function."""
    parent: int | None
    """The `enter`, `loop` or `test` site whose body holds this one."""
    names: Sequence[str]
    """The variables in scope, the innermost last."""
    mentions: Sequence[str] = ()
    """Every name and whole number in its own text, in order and once each, without any body."""
    writes: Sequence[str] = ()
    """The variables and fields that it assigns: of a loop its counters, of a function its
    parameters."""


class Plan(NamedTuple):
    """A step gets a snapshot if it is in the window, or if its site has some quota left."""

    steps: int
    """The program is ended at this step, so a hang gives the same log on any computer."""
    characters: int
    """The program is ended once the log is this long."""
    side: int
    """Lists and strings keep this many items. A flat list keeps the square of it, and a list of
    grids twelve."""
    quotas: Mapping[int, int]
    wanted: Mapping[int, Sequence[str]] = {}
    """For some sites, the only variables to write outside the window."""
    window: range = range(0)
    skipped_site: int = -1
    skipped_rounds: int = 0
    """That `for` loop passes over its first rounds, so that a later one finds nothing changed."""

    def text(self, sites: Sequence[Site]) -> str:
        """As a program reads it: eight numbers, then each site's quota and a 0 or 1 a name."""
        head = self.steps, self.characters, self.side, self.window.start, self.window.stop
        words = [*head, self.skipped_site, self.skipped_rounds, len(sites)]
        masks = (
            "".join(str(int(name in self.wanted.get(number, site.names))) for name in site.names)
            for number, site in enumerate(sites)
        )
        rows = (f"{self.quotas.get(number, 0)} m{mask}" for number, mask in enumerate(masks))
        return " ".join([*map(str, words), *rows])


def loops_around(sites: Sequence[Site], site: int | None) -> list[int]:
    """Itself too, if it is a loop. The outermost comes first."""
    if site is None:
        return []
    return loops_around(sites, sites[site].parent) + [site] * (sites[site].kind == "loop")
