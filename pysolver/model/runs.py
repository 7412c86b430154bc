"""All that a check asks of its host, the page or the command: to compile, and to run."""

from collections.abc import Generator, Sequence
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict, TypeVar

MAX_OUTPUT_BYTES = 16 * 2**20
"""A run that prints more is ended."""
KEPT_START, KEPT_END = 2**20, 2**13
"""Of a longer stream a host keeps these many bytes, with a line of … between them."""
MAX_MEGABYTES = 512
"""The judge's limit on memory, for all six problems."""

Ending = Literal[
    "exited", "crashed", "timed-out", "flooded", "out-of-memory", "unsupported", "stopped"
]
WarningKind = Literal[
    "out-of-bounds",
    "missing-return",
    "reads-file",
    "odd-spaces",
    "newer-python",
    "newer-java",
    "class-name",
]
STACK_OVERFLOW = "stack overflow"


class Host(NamedTuple):
    in_page: bool = False
    has_short_long: bool = False
    """Whether a C `long` has 32 bits there, against the judge's 64."""


class Compile(NamedTuple):
    """The host answers with `Compiled`."""

    language: str
    source: str
    options: Sequence[str] = ()
    """As that language's usual compiler takes them."""
    main: str = ""
    """The class to start, in a language that has one."""
    is_watched: bool = False
    """Whether it needs the watcher's own code, and compiling quickly matters more than speed."""


class Compiled(NamedTuple):
    status: Literal["built", "rejected", "unsupported", "stopped"]
    """`unsupported` is the host's limit and `stopped` the user's wish."""
    build: int = 0
    log: str = ""
    """The compiler's messages, in which the source is called `solution`."""


class Execute(NamedTuple):
    """The host answers with a `Run`."""

    build: int
    input: str
    seconds: float
    fresh: bool = False
    """Whether the run needs an interpreter that has run nothing else."""
    plan: str = ""
    """For a watched build. See snapshots.py."""


class Upcoming(NamedTuple):
    """The input that is likely to follow the next `Execute`. A host may start on it early."""

    input: str


class RunWarning(TypedDict):
    """Something amiss that did not end the run. It is never a verdict."""

    kind: WarningKind
    line: int | None
    detail: NotRequired[str]


class Run(NamedTuple):
    ending: Ending
    """`unsupported` is the host's limit and `stopped` the user's wish: neither is a fault."""
    output: str = ""
    errors: str = ""
    cause: str = ""
    """The kind of crash: an exception's name, a signal or an exit status."""
    line: int | None = None
    seconds: float = 0
    """The program's own time, without any that it waited for a busy computer."""
    megabytes: float = 0
    """The most memory that it held, where the host can tell."""
    has_read: bool = True
    """False if it is known not to have touched standard input."""
    warnings: Sequence[RunWarning] = ()
    log: str = ""
    """What the watcher wrote."""


Result = TypeVar("Result")
Hosted = Generator[Any, Any, Result]
"""A job that yields requests to its host and is sent the answers. It may yield progress too."""
