"""The watcher, and pasted output. tests/slow has whole programs."""

import json

import pytest
from pysolver.engine.trace.notes import read_report

import pysolver
from pysolver.bridge import trace as bridge
from pysolver.languages.python.harness.watcher import Watcher, recording
from pysolver.model.jobs import run_to_end
from tests.programs.styles import board_of


def watch(source, plan=None):
    watcher = Watcher(source, "solution.py", json.dumps(plan))
    names = {"__name__": "__main__", **watcher.names}
    try:
        exec(watcher.code, names)
    except SystemExit:
        names["was_ended"] = True
    return read_report(watcher.report()), names


def test_a_value_is_noted_as_it_was_then():
    report, _ = watch("row = [1, 2]\nrow[0] = 5\n")
    assert [(note.line, note.values["row"]) for note in report.notes] == [(1, (1, 2)), (2, (5, 2))]


def test_a_watched_program_does_what_it_did():
    source = '''
"""A docstring."""
from __future__ import annotations
import enum
class Way(enum.Enum):
    UP = 1
class Node:
    __slots__ = "cell", "parent"
    def __init__(self, cell, parent):
        self.cell, self.parent = cell, parent
    @property
    def trap(self):
        raise AssertionError
def cells():
    global count
    count = 0
    for count in range(3):
        yield Node((count, 7), Node(None, None))
    else:
        return
loop = []
loop.append(loop)
match [node.cell for node in cells()]:
    case [first, *rest]:
        result = first, len(rest), count, len(Way)
for node in cells():
    pass
'''
    report, names = watch(source)
    assert names["result"] == ((0, 7), 2, 2, 1)
    assert (2, 7) in [note.values.get("node.cell") for note in report.notes]


def test_a_plan_limits_the_notes():
    report, _ = watch("a = 1\nb = a\nb = a + 1\n", {"after: b a": ["b"]})
    assert [note.values["b"] for note in report.notes] == [1, 2]


@pytest.mark.parametrize(
    ("cap", "value"),
    [("MAX_EVENTS", 900), ("MAX_NOTES", 300), ("MAX_CHARACTERS", 300)],
)
def test_each_cap_ends_a_program(cap, value, monkeypatch):
    monkeypatch.setattr(recording, cap, value)
    source = "for n in range(5000):\n try:\n  m = n\n except:\n  pass\n k = 0"
    report, names = watch(source, {"after: m n": ["m"], "after: k": ["k"]})
    assert report.is_cut
    assert names["was_ended"]
    assert names["n"] < 1000


def test_a_large_value_is_not_copied():
    report, _ = watch("seen = [[0] * 100] * 100\n")
    assert "seen" not in report.notes[0].values


def pasted(picture, text, problem=13460):
    board = board_of(picture)
    setup = {"puzzle": board.puzzle, "cells": board.cells(), "problem": problem, "limit": None}
    return run_to_end(bridge.read_output(setup, text))


ROOM = "######/#.R.B#/#....#/##.O.#/######"
# Breadth first, in the order left, right, up, down.
SEARCH = [(1, 2, 1, 4), (1, 1, 1, 2), (1, 3, 1, 4), (3, 2, 3, 4), (2, 1, 3, 2)]
FORMS = {
    "plain": "{0} {1} {2} {3}",
    "among words and numbers": "[debug] 큐 7개: red=({0},{1}) blue=({2},{3}) cnt=0",
    "blue and columns first": "bx={3} by={2} rx={1} ry={0}",
    "two lines, with Windows line ends": "R {0} {1}\r\nB {2} {3}\r",
}


def printed(positions, form=FORMS["plain"], origin=0):
    return "".join(form.format(*(n + origin for n in each)) + "\n" for each in positions)


@pytest.mark.parametrize("origin", [0, 1])
@pytest.mark.parametrize("form", FORMS)
def test_pasted_coordinates_are_read(form, origin):
    trace = pasted(ROOM, printed(SEARCH, FORMS[form], origin) + "2\n")
    assert trace["finding"] is None
    assert [each["pieces"] for each in trace["trails"][0]["sightings"]] == [
        [("R", each[:2]), ("B", each[2:])] for each in SEARCH
    ]


def test_a_pasted_wrong_move_is_found_and_marked():
    trace = pasted(ROOM, printed([*SEARCH[:2], (1, 4, 1, 3)]) + "-1\n")
    assert str(trace["finding"]["message"]).startswith(
        "First error: after → from here, red should stop at (1,3); yours is at (1,4)."
    )
    assert [each["isWrong"] for each in trace["trails"][0]["sightings"]] == [False, False, True]


def test_a_right_answer_gets_no_finding_whatever_it_prints():
    answer = pysolver.solve(board_of(ROOM)).answer
    assert pasted(ROOM, printed([*SEARCH[:2], (1, 4, 1, 3)]) + f"{answer}\n")["finding"] is None


def test_a_pasted_search_that_stops_short_is_mapped():
    finding = pasted(ROOM, printed([*SEARCH[:2], SEARCH[4]]) + "-1\n")["finding"]
    assert finding["kind"] == "missed-position"
    states = {node.moves: node.state for node in finding["reach"]}
    assert (states[""], states["L"], states["LD"]) == ("reached",) * 3
    assert sorted([states["R"], states["D"]]) == ["missed", "unreached"]


@pytest.mark.parametrize(
    "text",
    [
        printed(SEARCH[:3]),
        printed(SEARCH[:1]) + "-1\n",
        "2026-01-02 03:04:05\n-1\n",
        "\n",
        "9" * 9000,
    ],
    ids=["cut before the answer", "one line", "other numbers", "blank", "a huge number"],
)
def test_thin_evidence_gets_no_finding(text):
    assert pasted(ROOM, text)["finding"] is None
