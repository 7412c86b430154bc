"""What a watched program is told, and what it writes. It is the same for every language.

site      a place in the source where a call was put in
step      one passage of any site, counted from 1. A program takes the same steps in every run.
snapshot  the values of a site's variables at one step
plan      which steps get a snapshot. It is read at run time, so one build serves every run.
log       the text that one run writes

A log has a record on each line. Each is written out at once, so that it survives a crash.

    =JSON                          the next value, numbered from 0. Equal ones are written once.
    STEP SITE DEPTH RAN VALUE...   a snapshot, with a value's number for each name of the site
    end STEP RAN                   the program ended by itself
    cut STEP RAN                   the program was ended at one of the plan's limits

DEPTH is the number of the program's own functions on the stack. RAN is the number of a value: the
sorted list of the sites that were passed since the last snapshot, this one included.

| In the program                    | As JSON                                                    |
|-----------------------------------|------------------------------------------------------------|
| integer, boolean, enum            | a number; 0 or 1 for a boolean                             |
| character, string, array of chars | a string, with a space for each unprintable character      |
| array, list, pair, tuple          | a list, cropped as `Plan.side` says                        |
| struct, object                    | an object of its fields, with null for one of its own type |
| queue, deque, stack, linked list  | {"size": 2, "front": ..., "back": ...}, or {"size": 0}     |
| set, map                          | {"size": 2}                                                |
| anything else, or too large       | null                                                       |
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

MAX_NESTING = 3
"""Of lists in lists. A deeper value is a table of visited positions, and is written as null."""
MAX_VALUE_CHARACTERS = 8000

RETURNED = "return"
"""The name of the value that a `return` gives, in a language that can show it."""

Value: TypeAlias = "int | str | list[Value] | dict[str, Value] | None"

SiteKind = Literal["enter", "return", "loop", "after-loop", "test", "call", "statement", "jump"]
"""
enter       the start of a function's body
return      before a `return`, and at the end of a function's body
loop        the start of a loop's body, in each round
after-loop  just after a loop
test        before an `if` or a `switch`; an `else if` has its own
call        before a simple statement that calls one of the program's own functions
statement   after a simple statement or a declaration
jump        before a `break`, `continue` or `goto`
"""


class Site(NamedTuple):
    """Sites are numbered from 0, in the order of the source."""

    kind: SiteKind
    line: int
    """Where its statement starts. At the end of a function's body, the function's last line."""
    last_line: int
    """Where its statement ends, with any body and any `else`."""
    function: str
    """Empty outside any function."""
    parent: int | None
    """The `loop`, `test` or `enter` site whose body holds this one."""
    names: Sequence[str]
    """Every variable in scope that has a value: locals, parameters, fields and globals."""


class Instrumented(NamedTuple):
    source: str
    """With the calls put in, and every line where it was."""
    sites: Sequence[Site]


class Plan(NamedTuple):
    """A step gets a snapshot if it is in the window, or if its site has some quota left."""

    steps: int
    """The program is ended at this step, so a hang gives the same log on any computer."""
    characters: int
    """The program is ended once the log is this long."""
    depth: int
    """Deeper steps use no quota, and get a snapshot only in the window."""
    side: int
    """Lists and strings keep this many items, and a flat list of numbers the square of it."""
    window_start: int
    window_end: int
    """The first step after the window."""
    quotas: Sequence[int]
    """For each site, how many snapshots it takes outside the window."""

    def __str__(self) -> str:
        """As a program reads it: the six numbers above, then the quotas, on one line."""
        return " ".join(map(str, (*self[:-1], *self.quotas)))
