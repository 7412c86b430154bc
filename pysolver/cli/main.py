"""Picks a command, and turns what goes wrong into a message and an exit status."""

import argparse
import contextlib
import io
import os
import sys
from collections.abc import Iterable, Sequence
from importlib import import_module

from pysolver import __version__
from pysolver.cli.terminal import printable
from pysolver.model.board import BoardError
from pysolver.model.errors import SearchIncomplete, UsageError, unexpected
from pysolver.model.messages import Message

# Each is a module of this folder, with `add_arguments(parser)` and `run(arguments) -> int`.
COMMANDS = {
    "solve": "print the judge's answer for each board in a file",
    "check": "find a small board on which your program is wrong",
    "generate": "make a board that needs exactly K moves",
    "serve": "open the playground in your browser",
}
BAD_INPUT = 2
UNFINISHED = 3
INTERRUPTED = 130
PIPE_CLOSED = 141


def build_parser(chosen: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="pysolver",
        description="Tilt Lab: 2048 without new tiles, and the red and blue marble escape.",
        epilog="Exit status: 0 done, 1 check found a failure, 2 an error, 3 could not finish.",
    )
    parser.add_argument("--version", action="version", version=f"pysolver {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        sentence = f"{summary[0].upper()}{summary[1:]}."
        subparser = commands.add_parser(name, help=summary, description=sentence)
        if name == chosen:  # Importing only this one keeps start-up short.
            command = import_module(f"pysolver.cli.{name}")
            command.add_arguments(subparser)
            subparser.set_defaults(run=command.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    sys.stderr = sys.stderr or io.StringIO()  # Or, if it is closed, notes would go to the output.
    try:
        return run(words)
    except BoardError as error:
        return fail(BAD_INPUT, error.damaged or [error])
    except UsageError as error:
        return fail(BAD_INPUT, [error])
    except SearchIncomplete as error:
        return fail(UNFINISHED, [error])
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return fail(PIPE_CLOSED, [])
    except OSError as error:
        where = f" ({error.filename})" if error.filename else ""
        return fail(BAD_INPUT, [Message("cli.os-error", cause=f"{error.strerror or error}{where}")])
    except Exception as error:  # Left to Python, it would exit with 1, which means a failure found.
        return fail(BAD_INPUT, [unexpected(error)])


def run(words: list[str]) -> int:
    if sys.stdout is None:
        raise UsageError(Message("cli.no-output"))
    parser = build_parser(next((word for word in words if word in COMMANDS), None))
    help_text = io.StringIO()  # argparse would hide a failure to print it.
    try:
        with contextlib.redirect_stdout(help_text):
            arguments = parser.parse_args(words)
    finally:
        print(help_text.getvalue(), end="", flush=True)
    status: int = arguments.run(arguments)
    sys.stdout.flush()
    return status


def fail(status: int, errors: Iterable[object]) -> int:
    with contextlib.suppress(OSError):
        for error in errors:
            print(f"pysolver: {printable(str(error))}", file=sys.stderr)
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            # Python flushes once more as it exits, and would fail in the same way.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    return status
