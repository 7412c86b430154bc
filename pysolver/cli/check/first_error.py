"""The first error of a failing program, as text and as JSON."""

import sys

from pysolver.cli.show import draw_board
from pysolver.cli.terminal import printable, wants_colour
from pysolver.engine.trace.tracing import Trace
from pysolver.model.board import Board
from pysolver.model.messages import Message
from pysolver.model.puzzle import AnyPuzzle

GAP = 4


def first_error_json(puzzle: AnyPuzzle, trace: Trace) -> dict[str, object] | None:
    if not (error := trace.error):
        return None
    result: dict[str, object] = {
        "kind": error.kind,
        "line": error.lines[0] if error.lines else None,
        "lines": error.lines,
        "board": str(error.board),
        "message": str(error.sentence),
    }
    if error.before and error.kind != "wrong-conclusion":
        step = puzzle.apply(error.before, error.move)
        expected = None if step.outcome else str(step.after)
        result |= {"before": str(error.before), "move": error.move, "expected": expected}
    return result | {"got": str(error.got)} if error.got else result


def first_error_text(puzzle: AnyPuzzle, trace: Trace, source: str) -> str:
    """Empty if there is nothing to say."""
    origin = [printable(str(trace.source))] if trace.source else []
    if not (error := trace.error):
        unproven = [str(Message("trace.unproven"))] if origin and not trace.print_line else []
        advice = [f"{Message('trace.add-line')}\n    {trace.print_line}"] * bool(trace.print_line)
        return " ".join(origin + unproven + advice)
    parts = [printable(f"{Message(f'trace.kind.{error.kind}')}. {error.sentence}")]
    if error.before:
        boards = {"trace.here": error.before}
        if error.move:
            boards["trace.by-the-rules"] = puzzle.apply(error.before, error.move).after
        if error.got:
            boards["trace.yours"] = error.got
        parts.append(_side_by_side(boards))
    if error.lines:
        texts = source.split("\n")
        quoted = (printable(f"{line:5}  {texts[line - 1].strip()[:100]}") for line in error.lines)
        parts.append("\n".join([f"{Message('trace.lines')}:", *quoted]))
    return "\n\n".join(parts + origin)


def _side_by_side(boards: dict[str, Board]) -> str:
    columns = []
    for key, board in boards.items():
        title, plain = str(Message(key)), draw_board(board, colour=False).split("\n")
        width = max(len(title), len(plain[0])) + GAP
        rows = draw_board(board, wants_colour(sys.stdout)).split("\n")
        columns.append([title.ljust(width), *(row + " " * (width - len(plain[0])) for row in rows)])
    return "\n".join("".join(row).rstrip() for row in zip(*columns, strict=True))
