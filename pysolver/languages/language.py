"""What a language gives, and the steps that every program goes through."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from pysolver.languages import spaces
from pysolver.model.messages import Message
from pysolver.model.runs import Compile, Compiled, Execute, Host, Hosted, Run, RunWarning
from pysolver.model.snapshots import Plan, Site


class Diagnostic(NamedTuple):
    severity: Literal["error", "warning"]
    line: int | None
    text: str


class CompileError(Exception):
    def __init__(
        self, log: str, diagnostics: Sequence[Diagnostic], advice: Message | None = None
    ) -> None:
        self.log = log
        self.diagnostics = diagnostics
        self.advice = advice


class Interrupted(Exception):
    """The host cannot go on with this program, or the user has stopped it."""

    def __init__(self, run: Run) -> None:
        self.run = run


class Language(NamedTuple):
    name: str
    title: str
    suffixes: Sequence[str]
    file_name: str
    """What a source that was pasted is saved as."""
    sign: str
    """Matches a line of a source in this language. The page uses the same pattern."""
    time_factor: int
    extra_seconds: int
    """The judge multiplies a problem's limit, then adds seconds."""
    page_slowdown: float
    """How much longer the same program takes in a browser."""
    watched_steps: int
    """How many steps a watched program takes in a second or two."""
    program: Callable[["Language", str, str, Host], "Program"]
    print_lines: Mapping[str, str] = {}
    """A line that prints a position: as `numbers`, and as a `grid`."""
    print_names: Sequence[str] = ()
    """What a statement that prints to standard output mentions."""
    writes_file: str = "(?!)"
    """Matches where a program opens a file to write."""
    faster_runtime: str = ""
    """One that the judge offers too."""


class Program:
    """A learner's source. As it stands, this is one that the host can run with no compiling."""

    def __init__(self, language: Language, source: str, file_name: str, host: Host) -> None:
        self.language = language
        self.source = re.sub(r"\r\n?", "\n", source.removeprefix("\ufeff"))
        self.file_name = file_name
        self.host = host
        self.warnings: list[RunWarning] = []
        self.diagnostics: Sequence[Diagnostic] = ()
        """What its compiler warned of."""
        self.build = 0
        self.sites: Sequence[Site] = ()
        self.watched_build = 0

    def compile(self) -> Hosted[None]:
        """Raises `CompileError` or `Interrupted`."""
        try:
            yield from self.compile_source()
        except CompileError:
            if not (line := spaces.first_odd_line(self.source)):
                raise
            self.source = spaces.mended(self.source)
            self.warnings = [{"kind": "odd-spaces", "line": line}]
            yield from self.compile_source()

    def compile_source(self) -> Hosted[None]:
        self.build = (yield from self.ask_compiler(self.source)).build

    def ask_compiler(
        self, source: str, options: Sequence[str] = (), main: str = "", is_watched: bool = False
    ) -> Hosted[Compiled]:
        compiled: Compiled = yield Compile(self.language.name, source, options, main, is_watched)
        if compiled.status == "unsupported" or compiled.status == "stopped":
            place = re.search(r"^solution:(\d+):(?: unsupported:)? *", compiled.log, re.MULTILINE)
            errors = compiled.log[place.end() :] if place else compiled.log
            raise Interrupted(Run(compiled.status, errors=errors, line=place and int(place[1])))
        return compiled

    def run(self, text: str, seconds: float, fresh: bool = False) -> Hosted[Run]:
        run: Run = yield Execute(self.build, text, seconds, fresh)
        return run

    def diagnose(self, text: str, failed: Run) -> Hosted[Run]:
        """The run, with what can be found out by means that are too slow for every run."""
        yield from ()
        return failed

    def instrument(self) -> Hosted[bool]:
        """Builds it with the watcher's calls and sets `sites`, if that can be done."""
        yield from ()
        return False

    def watch(self, text: str, plan: Plan, seconds: float) -> Hosted[Run]:
        run: Run = yield Execute(self.watched_build, text, seconds, plan=plan.text(self.sites))
        return run

    def line_of(self, pattern: str) -> int | None:
        found = re.search(pattern, self.source, re.MULTILINE)
        return self.source.count("\n", 0, found.end()) + 1 if found else None
