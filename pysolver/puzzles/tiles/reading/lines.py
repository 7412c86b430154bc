"""What one line of text means to 2048: a row of numbers, perhaps amid words, or a size."""

import re
from collections.abc import Sequence
from itertools import filterfalse, groupby

from pysolver.model.fields import split_fields
from pysolver.model.notation import Line

_EMPTY_MARKS = frozenset((".", "None", "null"))
_CLUE = re.compile(r"[0-9]|^[\s,;|.#]++$|None|null|#N/A")
_PLAIN = re.compile(r"[0-9 ]*+|[0-9]++(?:\t[0-9]++)++")
_LISTED = re.compile(r" *+[0-9]++([,;])(?: *+[0-9]++\1)*+ *+[0-9]++ *+")
_CELL = re.compile(r"-?[0-9]++(?:[.,_ ][0-9]++)*+(?:[eE]\+[0-9]{2})?|\.|None|null|")
_SCIENTIFIC = re.compile(r"[0-9](?:\.[0-9]{1,20})?[eE]\+[0-9]{2}")  # As NumPy and Excel save them.
_DECORATION = re.compile(r"(?:\.0++|,00?)$|[,_ ](?=[0-9]{3}\b|[0-9]{3}_)")
_HASH_COMMENT = re.compile(r"\s*+#++(?![A-Z]|\S*#)")  # Not a spreadsheet's #N/A.
_LABEL = re.compile(r"[^:=]*+[:=]")


def read(text: str) -> Line | None:
    if _PLAIN.fullmatch(text):
        numbers = text.split()
        return Line(numbers, (len(numbers),), (), _size(numbers))
    if listed := _LISTED.fullmatch(text):
        numbers = text.replace(listed[1], " ").split()
        return Line(numbers, (len(numbers),), ("tiles.note.separators",), _size(numbers))
    if not _CLUE.search(text):
        return None
    notes = []
    if comment := _HASH_COMMENT.match(text):
        text, notes = text[comment.end() :], ["note.comment"]
    fields = split_fields(text)
    if all(map(_CELL.fullmatch, fields)):
        numbers = list(filter(None, fields))
        notes += ["tiles.note.separators"] * (fields != text.split())
        # Empty fields at either edge may be cells, an indent or trailing delimiters.
        widths = range(len(numbers), len(fields) + 1)
        return Line(_tidy(fields, notes), widths, tuple(notes), _size(numbers)) if fields else None
    # A row with a slip in it is still mostly numbers. Of a sentence, the longest run counts.
    label = _LABEL.match(text)
    numbers = longest_run([*fields, ":", *split_fields(text[label.end() :])] if label else fields)
    slips = list(filterfalse(_is_cell, fields))
    is_slip = not label and (2 * len(slips) <= len(fields) or len({*slips}) == 1 < len(slips))
    if not is_slip and len(numbers) < 2:
        return None
    cells = _tidy(fields if is_slip else numbers, notes)
    return Line(
        cells, {len(cells), len(numbers)} - {0, 1}, (*notes, "note.words"), is_doubtful=True
    )


def longest_run(words: Sequence[str]) -> list[str]:
    """The most numbers that stand side by side, without empty cells."""
    runs = [list(filter(None, run)) for is_run, run in groupby(words, _is_cell) if is_run]
    return max(runs, key=len, default=[])


def _is_cell(text: str) -> bool:
    return text.isdecimal() or _CELL.fullmatch(text) is not None


def _size(numbers: list[str]) -> tuple[int, int] | None:
    """`3`, or `3 3`. `2 2` is more likely a row."""
    is_size = len(numbers) == 1 or (len(numbers) == 2 and "2" != numbers[0] == numbers[1])
    side = int(numbers[0][:10]) if is_size and numbers[0].isdecimal() else 0
    return (side, side) if side >= len(numbers) > 0 else None


def _tidy(written: list[str], notes: list[str]) -> list[str]:
    cells = list(written)
    for x, text in enumerate(written):
        if text in _EMPTY_MARKS:
            cells[x] = "0"
            notes.append("tiles.note.empty-tiles")
        elif not text.isdecimal() and _is_cell(text):
            is_whole = _SCIENTIFIC.fullmatch(text) and float(text).is_integer()
            cells[x] = str(int(float(text))) if is_whole else _DECORATION.sub("", text)
            notes += ["tiles.note.number-format"] * (cells[x] != text)
    return cells
