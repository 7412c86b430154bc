"""What one line of text means to the marble escape: a size line, a row, or several."""

import re
from collections.abc import Iterator
from dataclasses import replace

from pysolver.model.fields import SEPARATORS, split_fields
from pysolver.model.notation import Line
from pysolver.puzzles.marbles.board import FLOOR, WALL

MARKS = "#.ORB"
_PLAIN = re.compile(r"#[#.ORB]++(?<=#)")
_SIZE = re.compile(r"\s*+#*+[\s,;]*+(\d{1,9}+)(?:\s*+[,;x×]\s*+|\s++)(\d{1,9}+)[\s,;]*+")
_SIZE_OR_ROWS = re.compile(
    r"(?P<size>(?<!\S)\d++[ \t,;]++\d++(?=[ \t,;/|]++#(?: ?+#){2}))"
    r"|(?<!#)#{3,}+(?:[\s,;/|]++(?=[#.]|[^\s,;/|]*?#)[^\s,;/|]{3,}+){2,}+"
)
_ROW_AMID_WORDS = re.compile(r"[^#]*?(?<![^\s:=])(#\S{2,}+(?<=#)|#(?: \S(?!\S)){2,}+(?<=#))[^#]*+")
_INDEX = re.compile(r"\d{1,2}[\s,;|]++(?=#.*#$)")
_TOKEN = re.compile(r"[^\s,;/|]+")


def edges(text: str) -> Iterator[int]:
    """A board on one line falls apart into its size and its rows; any other line stays whole."""
    for found in _SIZE_OR_ROWS.finditer(text) if text.count(WALL) > 7 else ():
        for part in [found] if found["size"] else _TOKEN.finditer(text, *found.span()):
            yield from part.span()


def read(text: str) -> Line | None:
    text = text.strip(SEPARATORS)
    if _PLAIN.fullmatch(text):
        return Line(text, (len(text),))
    if size := _SIZE.fullmatch(text):
        return Line("", (), size=(int(size[1]), int(size[2])))
    if WALL not in text:
        return None
    if (index := _INDEX.match(text)) and (line := _row(text[index.end() :])):
        return replace(line, notes=(*line.notes, "note.index"))
    if line := _row(text):
        return line
    if (amid := _ROW_AMID_WORDS.fullmatch(text)) and (line := _row(amid[1])):
        return replace(line, notes=(*line.notes, "note.words"), is_doubtful=True)
    return None


def _row(text: str) -> Line | None:
    fields = split_fields(text.replace("…", FLOOR * 3))
    written = "".join(field or FLOOR for field in fields)
    marks = written.replace("r", "R").replace("b", "B").replace("o", "O")
    strange = set(marks).difference(MARKS)
    is_walled = marks[0] == marks[-1] == WALL
    is_mostly_marks = sum(map(marks.count, MARKS)) == len(marks) - 1 > 1
    # One kind of strange letter is a slip; more make a word.
    is_word = sum(map(str.isalpha, strange)) > 1
    if len(marks) < 2 or is_word or (strange and not is_walled and not is_mostly_marks):
        return None
    notes = ["marbles.note.lower-case"] * (marks != written) + ["marbles.note.empty-floor"] * (
        "" in fields
    )
    if len(fields) > 1:
        # Cells are all spaced or none is, unless a comment mark stands in front.
        is_uneven = len(fields) < len(marks)
        notes.append(
            "marbles.note.hash-as-wall"
            if is_uneven and fields[0] == WALL
            else "marbles.note.spaced"
        )
    is_doubtful = not is_walled or bool(strange - {"0"})
    widths = len(marks), len(marks) - text.startswith("# #")
    return Line(marks, widths, tuple(notes), is_doubtful=is_doubtful)
