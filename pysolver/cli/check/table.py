"""Checks several sources, one on each core, and prints a row for each."""

import csv
import json
import multiprocessing
import os
import signal
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any, Literal

from pysolver.cli.check.hosting import check_source, end_on_signals
from pysolver.cli.check.output import to_json
from pysolver.cli.terminal import ProgressLine, printable
from pysolver.engine.check.checking import Settings
from pysolver.model.errors import UsageError
from pysolver.model.messages import Message
from pysolver.registry import PUZZLES

Form = Literal["text", "json", "csv"]
Row = dict[str, Any]

_COLUMNS = "file", "verdict", "incomplete", "cause", "input", "line", "first_error", "message"
_STARTS_FORMULA = tuple("=+-@\t\r")


def check_all(settings: Settings, files: Sequence[str], form: Form) -> bool:
    """Whether every one passed."""
    rows = []
    with ProgressLine() as line:
        for row in _rows(settings, files):
            rows.append(row)
            if form == "json":
                print(json.dumps(row), flush=True)
            else:
                line.show(Message("check.class-progress", done=len(rows), count=len(files)))
    if form == "csv":
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerows([_COLUMNS, *([_as_text(c) for c in _cells(row)] for row in rows)])
    elif form == "text":
        print("\n".join([*_table(rows), *_groups(rows)]))
    return all(row["verdict"] == "passed" for row in rows)


def _rows(settings: Settings, files: Sequence[str]) -> Iterator[Row]:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    # A puzzle holds functions, which cannot be sent to another process.
    work = partial(_row, settings.puzzle.name, settings[1:])
    with multiprocessing.Pool(min(cores, len(files)), _start_worker) as pool:
        yield from pool.imap(work, files)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The pool ends its workers after Ctrl-C.
    end_on_signals()


def _row(puzzle: str, rest: tuple[Any, ...], file: str) -> Row:
    try:
        report = check_source(Settings(PUZZLES[puzzle], *rest), file, lambda _: None)
    except UsageError as error:
        cause = str(Message("check.short-unsupported"))
        return {"file": file, "verdict": "not-checked", "cause": cause, "message": str(error)}
    row = {"file": file, **to_json(report), "cause": str(report.cause), "line": report.first_line}
    return row | ({"verdict": "not-checked"} if report.conclusion == "unsupported" else {})


def _cells(row: Row) -> list[object]:
    cells = row | {"first_error": (row.get("first_error") or {}).get("message")}
    return [cells.get(name) or "" for name in _COLUMNS]


def _as_text(cell: object) -> str:
    """A spreadsheet would run a cell that looks like a formula."""
    text = printable(str(cell)).rstrip("\n")
    return f"'{text}" if text.startswith(_STARTS_FORMULA) else text


def _table(rows: Sequence[Row]) -> Iterator[str]:
    def cells(row: Row) -> list[str]:
        verdict = row["cause"] if row["verdict"] == "passed" else row["verdict"]
        board = " / ".join(row.get("input", "").splitlines()[1:])
        why = (row.get("first_error") or row)["message"] if row["verdict"] != "passed" else ""
        said = [row["file"], verdict, board if len(board) <= 40 else f"{board[:39]}…", why]
        return [printable(each).replace("\n", " ") for each in said]

    heads = [str(Message(f"check.column-{name}")) for name in ("file", "verdict", "board", "error")]
    lines = [heads, *map(cells, rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        yield "  ".join(map(str.ljust, line, widths)).rstrip()


def _groups(rows: Iterable[Row]) -> Iterator[str]:
    files = defaultdict(list)
    for row in rows:
        if row["verdict"] != "passed":
            files[row["cause"]].append(printable(row["file"]))
    for cause, names in sorted(files.items(), key=lambda group: -len(group[1])):
        if len(names) > 1:
            yield f"\n{Message('check.group', cause=cause, count=len(names))}: {', '.join(names)}"
