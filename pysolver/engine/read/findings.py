"""Keeps what the blocks of a text hold, and tells its boards from its pictures."""

from array import array
from dataclasses import replace

from pysolver.engine.captions import weigh_numbers
from pysolver.engine.read.candidates import Finding
from pysolver.engine.read.damage import Damage
from pysolver.engine.read.source import Source
from pysolver.model.board import Board, BoardError
from pysolver.model.messages import Message

MAX_PICTURE_NOTES = 5
# The pictures, by evidence and damage. A text that gives size lines would give its boards one.
_PICTURES = {("faint", True), ("could be answers", True)}
_PICTURES_BESIDE_SIZE_LINES = _PICTURES | {("shape", True), ("faint", False)}


class Findings:
    """There may be a million, so their places are kept in arrays."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.found: list[Finding] = []
        self.kept = array("i")  # Which of them are boards, good or damaged, once `sift` has run.
        self.offsets = array("i")  # Of every line in a block.
        self._blocks = array("i")  # For each finding, where its block starts in `offsets`.
        self._last_row: int | None = None

    def add(self, finding: Finding, block: int) -> None:
        if finding.evidence == "could be answers":
            is_alike = self.found[-1].puzzle is finding.puzzle if self.found else None
            before = self.source.between(self._last_row, self.offsets[block + finding.first])
            if not (evidence := weigh_numbers(before, is_alike)):
                return
            finding = replace(finding, evidence=evidence) if evidence == "faint" else finding
        self.found.append(finding)
        self._blocks.append(block)
        self._last_row = self.offsets[block + finding.last]

    def start(self, index: int) -> int:
        return self.offsets[self._blocks[index] + self.found[index].first]

    def end(self, index: int) -> int:
        """The offset of the last row."""
        return self.offsets[self._blocks[index] + self.found[index].last]

    def sift(self) -> None:
        """Set the pictures aside. The first good board gets a note on each."""
        is_garbled = "\ufffd" in self.source.text
        if not self.found:
            key = "read.no-board" if self.source.text.strip() else "read.empty"
            raise BoardError(Message("read.garbled" if is_garbled else key), line=1, column=1)
        has_size_lines = any(finding.evidence == "size line" for finding in self.found)
        kinds = _PICTURES_BESIDE_SIZE_LINES if has_size_lines else _PICTURES
        kept, pictures = array("i"), array("i")
        for index, each in enumerate(self.found):
            kind = each.evidence, type(each.outcome) is Damage
            (pictures if kind in kinds else kept).append(index)
        notes = [Message("note.encoding")] * is_garbled
        notes += [self._picture_note(index) for index in pictures[:MAX_PICTURE_NOTES]]
        if len(pictures) > MAX_PICTURE_NOTES:
            notes.append(Message("note.more-skipped", count=len(pictures) - MAX_PICTURE_NOTES))
        for index in kept if notes else ():
            if isinstance(board := self.found[index].outcome, Board):
                noted = board.with_notes((*board.notes, *notes))
                self.found[index] = replace(self.found[index], outcome=noted)
                break
        self.kept = kept or pictures  # With nothing else in the text, they are its damage.

    def error(self, index: int) -> BoardError:
        finding, block = self.found[index], self._blocks[index]
        assert isinstance(finding.outcome, Damage)
        error, at, column = finding.outcome.explain(finding.puzzle, finding.first)
        error.line, error.column = self.source.locate(self.offsets[block + at] + column)
        return error

    def _picture_note(self, index: int) -> Message:
        is_board = isinstance(self.found[index].outcome, Board)
        cause = Message("read.no-evidence") if is_board else self.error(index).message
        return Message("note.skipped", line=self.source.locate(self.start(index))[0], cause=cause)
