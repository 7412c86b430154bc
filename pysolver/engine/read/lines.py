"""Cuts the text into rows, size lines and prose, as the puzzles' notations read them."""

import io
import re
from collections.abc import Iterator
from functools import lru_cache

from pysolver.engine.read.source import FILLER
from pysolver.engine.read.wrappers import CUTS, join_rows, unwrap
from pysolver.model.fields import SEPARATORS
from pysolver.model.notation import Line, Notations

REMEMBERED = 4096
LONG_LINE = 200
LONGEST_ROW = 2**16  # Far more than the largest board on one line. More cells would fill memory.
SHORT_TEXT = 8  # Too short for several rows.
WIDEST_GAP = 9
APART = "?"
"""The lead of a row that never continues the one before."""
PROSE = Line((), ())
_NO_LETTERS = re.compile(r"(?:\.\w++|[\W\d_])++")  # A method such as `.split` follows its row.
_BLANK = re.compile(f"[ {FILLER}]*+#?[ {FILLER}]*+")
_PUNCTUATION = re.compile(r"[^\w#.]*+#?+[^\w#]*+")
_brackets = lru_cache(lambda cut: (sum(map(cut.count, "[{(")), sum(map(cut.count, "]})"))))


class Cutter:
    """A long text repeats its lines and their parts, so what they mean is remembered."""

    def __init__(self, notations: Notations) -> None:
        self._notations = notations
        self._read_part = lru_cache(REMEMBERED)(self._read)

    def lines(self, text: str) -> Iterator[tuple[int, Line]]:
        """Each with its offset."""
        offset, gap, cut_short = 0, 0, lru_cache(REMEMBERED)(lambda *key: [*self._cut(*key)])
        for line in io.StringIO(join_rows(text)):
            cuts, gap = cut_short(line, gap) if len(line) < LONG_LINE else self._cut(line, gap), 0
            for number, row in cuts:
                if row:
                    yield offset + number, row
                else:
                    gap = number
            offset += len(line)

    def _cut(self, line: str, gap: int) -> Iterator[tuple[int, Line | None]]:
        """Yields (column, row) for each row on the line, then (gap, None) if a gap follows."""
        column, code, notes, is_code = unwrap(line.removesuffix("\n"))
        lead, depth, has_rows, has_words = "", 0, False, False
        read = self._read_part if is_code or len(code) > LONG_LINE else self._read
        for text, cut in map(re.Match.groups, CUTS.finditer(code)) if is_code else [(code, "")]:
            for at, part, more in self._split(text) if len(text) > SHORT_TEXT else [(0, text, ())]:
                if isinstance(found := read(part, gap, lead, notes + more, is_code), Line):
                    yield column + at, found
                    lead, gap, has_rows = "", 0, True
                elif found is not None:
                    lead, has_words = (lead + found)[-LONG_LINE:], True
            if cut:
                opened, closed = _brackets(cut)
                column, depth = column + len(text) + len(cut), depth + opened - closed
                gap = gap + closed if gap + closed < WIDEST_GAP else WIDEST_GAP
                if closed and has_words and has_rows and depth == 0:
                    lead = APART  # Points in a sentence, such as (0, 2), (2, 0), are no rows.
        if has_words and not has_rows:
            yield 0, PROSE
        # A blank line widens the gap between rows, and the |---| line of a table does not.
        elif gap := gap + (not (has_rows or is_code or "|" in line)):
            yield min(gap, WIDEST_GAP), None

    def _split(self, text: str) -> Iterator[tuple[int, str, tuple[str, ...]]]:
        start = 0
        for notation in self._notations.values():
            for edge in notation.edges(text):
                if text[start:edge].strip(SEPARATORS):
                    yield start, text[start:edge], ("note.one-line",)
                start = edge
        if not start or text[start:].strip(SEPARATORS):
            yield start, text[start:], ()

    def _read(
        self, text: str, gap: int, lead: str, notes: tuple[str, ...], is_code: bool
    ) -> Line | str | None:
        """The text as a row, by the first puzzle that is sure of it, or else that can read it.

        If none can, this gives its letters, which lead the next row. None if it is blank.
        """
        if (_PUNCTUATION if is_code else _BLANK).fullmatch(text):
            return None
        chosen, plain = None, text.replace(FILLER, "")
        for puzzle, notation in self._notations.items() if len(plain) < LONGEST_ROW else ():
            if line := notation.read(plain):
                line.puzzle, line.text, line.gap, line.lead = puzzle, text, gap, lead
                line.notes = notes + line.notes
                if len(line.cells) > 1 and not line.is_doubtful:
                    line.is_plain = not lead and all(line.cells)
                    return line
                chosen = chosen if chosen and chosen.cells else line
        return chosen or _NO_LETTERS.sub("", text)
