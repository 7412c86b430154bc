import pytest

from pysolver.languages.python.harness.isolation import SavedNamespaces
from pysolver.languages.python.harness.reuse import can_reuse_interpreter
from pysolver.languages.python.versions import too_new
from tests.programs import MARBLES, TILES


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("def f(rows: List[str]): pass", 1),
        ("x = 1\nrows: Deque[int] = []", 2),
        ("class Node:\n    def next(self) -> Node: pass", 2),
        ("def f(a: Node): pass\nclass Node: pass", 1),
        ("from typing import List\ndef f(rows: List[str]) -> list[int]: pass", None),
        ("from typing import *\ndef f(rows: List[str]): pass", None),
        ("from __future__ import annotations\ndef f(rows: List[str]): pass", None),
        ("import typing as t\nGrid = list\ndef f(a: t.Any, b: Grid, c: 'Later'): pass", None),
        ("def f():\n    rows: List[str] = []", None),
        ("class Node: pass\ndef f(a: Node): pass", None),
    ],
)
def test_annotations_that_an_older_python_evaluates(source, line):
    found = too_new(source)
    assert (found and found[0]) == line


@pytest.mark.parametrize(
    "source", [MARBLES, TILES, "import sys\nsys.stdin = open('in')\nclass A: pass\nA().x = 1"]
)
def test_a_plain_submission_needs_no_process_of_its_own(source):
    assert can_reuse_interpreter(source)


@pytest.mark.parametrize(
    "source",
    [
        "import os",
        "from random import seed",
        "import sys\nsys.path.append('x')",
        "import sys as system",
        "from sys import argv",
        "import collections\ncollections.Counter.seen = 1",
        "from collections import Counter\nCounter.seen = 1",
        "from collections import *\nCounter.seen = 1",
        "setattr(a, 'b', 1)",
    ],
)
def test_a_program_that_could_leave_a_trace_does(source):
    assert not can_reuse_interpreter(source)


def test_what_a_program_changed_or_added_is_put_back():
    namespace = {"kept": 1, "changed": 2, "removed": 3}
    saved = SavedNamespaces([namespace])
    namespace.update(changed=0, added=4)
    del namespace["removed"]
    saved.restore()
    assert namespace == {"kept": 1, "changed": 2, "removed": 3}
