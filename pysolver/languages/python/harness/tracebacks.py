"""The program's own part of a traceback."""

import traceback
from collections import deque
from collections.abc import Iterable, Iterator
from types import FrameType

FILE = "solution.py"
SHOWN_FRAMES = 6


def own_lines(frames: Iterable[tuple[FrameType, int | None]]) -> Iterator[tuple[str, int]]:
    """The function and the line of each frame that is the program's."""
    for frame, line in frames:
        if frame.f_code.co_filename == FILE:
            yield frame.f_code.co_name, line or _line_before(frame)


def _line_before(frame: FrameType) -> int:
    """A time-out can land on a loop's jump back, which belongs to no line."""
    spans = frame.f_code.co_lines()
    lines = [line for start, _, line in spans if line and start <= frame.f_lasti]
    return lines[-1] if lines else frame.f_code.co_firstlineno


def describe(error: BaseException, source: str) -> tuple[str, int | None]:
    """The traceback, with only the program's own last frames, and the line that failed."""
    frames = deque(own_lines(traceback.walk_tb(error.__traceback__)), SHOWN_FRAMES)
    lines = source.split("\n")
    parts = ["Traceback (most recent call last):\n"] if frames else []
    for name, line in frames:
        text = "".join(lines[line - 1 : line]).strip()
        parts.append(f'  File "{FILE}", line {line}, in {name}\n    {text}\n')
    parts += traceback.format_exception_only(error)
    return "".join(parts), frames[-1][1] if frames else getattr(error, "lineno", None)


def release(error: BaseException | None) -> None:
    """Frees a traceback link by link. Freed at once, a long one overflows the browser's stack."""
    while error is not None:
        links = [error.__traceback__]
        while link := links[-1]:
            links.append(link.tb_next)
            link.tb_next = None
        error.__traceback__ = None
        while links:
            links.pop()
        error = error.__context__
