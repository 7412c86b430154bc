"""Programs in each style, with one mistake each, watched with no change to their code."""

import pytest

from pysolver.engine.trace.diagnosis.moves import wrong_moves
from pysolver.engine.trace.tracing import Tracing
from pysolver.registry import PUZZLES
from tests.programs import FOLDER
from tests.programs.hosting import checked, compiled
from tests.programs.styles import source
from tests.traces.mistakes import FIVE_MOVES, TEN_TILTS
from web.tooling.shell import WEB

STYLES = sorted(file.stem for file in (FOLDER / "styles").glob("[!_]*.*"))


@pytest.mark.parametrize("style", STYLES)
def test_every_move_of_a_right_program_is_read_as_legal(style):
    puzzle = PUZZLES["marbles" if "marbles" in style.lower() else "tiles"]
    with compiled(source(style)) as (program, finish):
        tracing = Tracing(puzzle, program, 60)
        _, experiments = finish(tracing._search(finish(tracing._watcher())))
        trees = [finish(experiments.tree(probe, True)) for probe in puzzle.tracer().probes]
    for tree in trees:
        assert len({move.child.position for move in tree.moves}) >= 5
        assert not list(wrong_moves(tree))


@pytest.mark.parametrize("style", ["marbles_integers", "marbles_grid", "tiles_turning"])
def test_right_moves_are_not_blamed_for_a_wrong_print(style):
    text = source(style).replace("\nprint(", "\nprint(2 * ")
    board = TEN_TILTS if style.startswith("marbles") else FIVE_MOVES
    assert checked(text, board).trace.error.kind == "wrong-conclusion"


def test_a_program_that_never_moves_gets_no_finding():
    report = checked(source("marbles_integers", ("tilts >= 10", "tilts < 10")), TEN_TILTS)
    assert (report.verdict, report.trace.error) == ("wrong-answer", None)


def test_a_skipped_move_does_not_shift_the_blame_to_the_next():
    """The page's example passes over a tilt that sinks blue, as the first one here does."""
    text = (WEB / "src/features/check/guide/example.py.txt").read_text()
    error = checked(text, "#####/#O.B#/#.R.#/#####").trace.error
    assert error.kind == "missed-position"
    assert "It had already seen red there" in str(error.sentence)
