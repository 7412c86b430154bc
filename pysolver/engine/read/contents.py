"""The grids of a whole text.

Not all are meant as boards. A post also has *pictures*, such as one row that explains a merge, or a
column of answers. These are skipped with a note, and never reported as damaged boards.
"""

from array import array
from dataclasses import replace

from pysolver.engine.captions import weigh_numbers
from pysolver.engine.read.candidates import FoundGrid
from pysolver.engine.read.damage import Damage
from pysolver.engine.read.source import Source
from pysolver.model.board import Board, BoardError
from pysolver.model.messages import Message

MAX_PICTURE_NOTES = 5
# A picture's evidence, and whether it is damaged.
_PICTURES = {("faint", True), ("could be answers", True)}
# An author who writes size lines writes one for every board, so there more grids are pictures.
_PICTURES_BESIDE_SIZE_LINES = _PICTURES | {("shape", True), ("faint", False)}


class Contents:
    """There may be a million, so their places are kept in arrays."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.grids: list[FoundGrid] = []
        self.kept = array("i")  # Which of them are boards, good or damaged, once pictures are out.
        self.offsets = array("i")  # Of every line in a block.
        self._blocks = array("i")  # For each grid, where its block starts in `offsets`.
        self._last_row: int | None = None

    def add(self, grid: FoundGrid, block: int) -> None:
        if grid.evidence == "could be answers":
            is_alike = self.grids[-1].puzzle is grid.puzzle if self.grids else None
            before = self.source.between(self._last_row, self.offsets[block + grid.first])
            if not (evidence := weigh_numbers(before, is_alike)):
                return
            grid = replace(grid, evidence=evidence) if evidence == "faint" else grid
        self.grids.append(grid)
        self._blocks.append(block)
        self._last_row = self.offsets[block + grid.last]

    def start(self, index: int) -> int:
        return self.offsets[self._blocks[index] + self.grids[index].first]

    def end(self, index: int) -> int:
        """The offset of the last row."""
        return self.offsets[self._blocks[index] + self.grids[index].last]

    def skip_pictures(self) -> None:
        """The first good board gets a note on each."""
        is_garbled = "\ufffd" in self.source.text
        if not self.grids:
            key = "read.no-board" if self.source.text.strip() else "read.empty"
            raise BoardError(Message("read.garbled" if is_garbled else key), line=1, column=1)
        has_size_lines = any(grid.evidence == "size line" for grid in self.grids)
        kinds = _PICTURES_BESIDE_SIZE_LINES if has_size_lines else _PICTURES
        kept, pictures = array("i"), array("i")
        for index, each in enumerate(self.grids):
            kind = each.evidence, type(each.outcome) is Damage
            (pictures if kind in kinds else kept).append(index)
        notes = [Message("note.encoding")] * is_garbled
        notes += [self._picture_note(index) for index in pictures[:MAX_PICTURE_NOTES]]
        if len(pictures) > MAX_PICTURE_NOTES:
            notes.append(Message("note.more-skipped", count=len(pictures) - MAX_PICTURE_NOTES))
        for index in kept if notes else ():
            if isinstance(board := self.grids[index].outcome, Board):
                noted = board.with_notes((*board.notes, *notes))
                self.grids[index] = replace(self.grids[index], outcome=noted)
                break
        self.kept = kept or pictures  # In a text with no board, they explain why it has none.

    def error(self, index: int) -> BoardError:
        grid, block = self.grids[index], self._blocks[index]
        assert isinstance(grid.outcome, Damage)
        error, at, column = grid.outcome.explain(grid.puzzle, grid.first)
        error.line, error.column = self.source.locate(self.offsets[block + at] + column)
        return error

    def _picture_note(self, index: int) -> Message:
        is_board = isinstance(self.grids[index].outcome, Board)
        cause = Message("read.no-evidence") if is_board else self.error(index).message
        return Message("note.skipped", line=self.source.locate(self.start(index))[0], cause=cause)
