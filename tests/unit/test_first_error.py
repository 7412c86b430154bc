"""The first error of each program in tests/traces, from its recorded runs."""

import pytest

from tests.traces import EXPECTED, Replay, described, traced
from tests.traces.mistakes import MISTAKES


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_is_found(name):
    mistake, replay = MISTAKES[name], Replay(name)
    trace = traced(name, replay)
    error, steps = trace.error, trace.playback
    assert error.kind == mistake.kind
    assert mistake.words in str(error.sentence)
    lines = [mistake.source.splitlines()[line - 1] for line in error.lines]
    assert any(mistake.code in line for line in lines) if mistake.code else lines
    if error.before:
        assert [steps.start, *(step.after for step in steps.right)][steps.here] == error.before
    if error.got:
        assert steps.mistaken[-1].after == error.got != steps.right[-1].after
    assert described(name, trace) in EXPECTED.read_text(encoding="utf-8").rstrip().split("\n\n")
    assert replay.used == replay.recorded, "Record again with `python -m tests.traces`."
