"""Takes one program through a check, by answering the engine's requests."""

import shlex
import signal
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from pysolver.cli.check.runners import RUNNERS, opened
from pysolver.cli.check.runners.runner import CommandRunner, Runner
from pysolver.cli.check.sources import read_source
from pysolver.engine.check.checking import Settings, checking
from pysolver.engine.check.report import Report
from pysolver.engine.check.session import Status
from pysolver.languages.language import Program
from pysolver.languages.list import COMMAND, OtherLanguage, language_of
from pysolver.model.errors import UsageError
from pysolver.model.messages import Message
from pysolver.model.runs import Compile, Execute, Host
from pysolver.registry import PUZZLES

HOST = Host(has_short_long=sys.platform == "win32")


def end_on_signals() -> None:
    """Leaving by an exception ends the program too, which is in a session of its own."""
    for name in {"SIGTERM", "SIGHUP"} & set(signal.Signals.__members__):
        signal.signal(signal.Signals[name], lambda number, _: sys.exit(128 + number))


def check_source(settings: Settings, file: str, show: Callable[[Message], None]) -> Report:
    source, path = read_source(file), Path(file)
    language = language_of(source, path.name)
    if isinstance(language, OtherLanguage):
        command = language.check_command(settings.problem.number, shlex.quote(file))
        raise UsageError(Message("cli.other-language", language=language.title, command=command))
    program = language.program(language, source, path.name, HOST)
    with opened(lambda scratch: RUNNERS[language.name](scratch, path)) as runner:
        return _check(settings, program, runner, show)


def check_command(
    settings: Settings, words: Sequence[str], show: Callable[[Message], None]
) -> Report:
    with opened(lambda scratch: CommandRunner(scratch, words)) as runner:
        return _check(settings, Program(COMMAND, "", "", HOST), runner, show)


def _check(
    settings: Settings, program: Program, runner: Runner, show: Callable[[Message], None]
) -> Report:
    job = checking(settings, program, PUZZLES.values())
    answer: object = None
    try:
        while True:
            event, answer = job.send(answer), None
            if isinstance(event, Execute):
                answer = runner.run(event)
            elif isinstance(event, Compile):
                answer = runner.compile(event)
            elif isinstance(event, Status):
                show(event.message)
    except StopIteration as end:
        report: Report = end.value
        return report
