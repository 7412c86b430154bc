"""The page's Python runner, in Pyodide under Node. All the programs share one interpreter."""

import json
import subprocess

import pytest

from tests.programs import FOLDER, MARBLES
from tests.programs.habits import HABITS, OUT_OF_REACH
from web.tooling.shell import node_tool

BOARD = "5 6\n######\n#R..B#\n#.##.#\n#..O.#\n######\n"
DEEP = "import sys; sys.setrecursionlimit(10**6)\n"
CRASHES = {
    "endless recursion": (DEEP + "def f(n):\n  return f(n + 1)\nf(0)", "RecursionError", 3),
    "through max": (DEEP + "def f():\n  return max(f() for _ in 'ab')\nf()", "RecursionError", 3),
    "a typo in os": ("import os\nos.raed(0, 9)", "AttributeError", 2),
    "a typo in an import": ("\nimport colections", "ModuleNotFoundError", 2),
}
WARNED = {
    "reads-file": ("import sys\nsys.stdin = open(r'C:\\mine\\input.txt')\n" + MARBLES, 2),
}
LATE = {
    "a loop": "print('so far')\nwhile True: pass",
    "a bare except": "print('so far')\ntry: [0 for _ in iter(int, 1) if _]\nexcept: pass",
}
LIMITS = {name: source for name, source in OUT_OF_REACH.items() if name != "a dead interpreter"}
LIMITS["an alarm"] = "import signal\nsignal.alarm(1)"


@pytest.fixture(scope="module")
def runs():
    sources = {name: each[0] for name, each in (CRASHES | WARNED).items()} | LATE | LIMITS | HABITS
    orders = [[text, BOARD, 20_000 if name in LATE else None] for name, text in sources.items()]
    command = [node_tool("node"), FOLDER / "in_pyodide.js"]
    done = subprocess.run(
        command, input=json.dumps(orders), capture_output=True, text=True, timeout=600
    )
    return dict(zip(sources, json.loads(done.stdout), strict=True))


def test_the_habits_of_real_submissions_work(runs):
    for name in HABITS:
        run = runs[name]
        assert (run["ending"], run["output"].strip(), run["warnings"]) == ("exited", "2", []), name


def test_a_crash_is_the_programs_own_and_has_a_line(runs):
    for name, (_, cause, line) in CRASHES.items():
        run = runs[name]
        assert (run["ending"], run.get("cause"), run.get("line")) == ("crashed", cause, line), name


def test_what_the_judge_would_refuse_runs_with_a_warning(runs):
    for kind, (_, line) in WARNED.items():
        assert runs[kind]["output"] == "2\n"
        assert [(each["kind"], each["line"]) for each in runs[kind]["warnings"]] == [(kind, line)]


def test_a_time_out_keeps_the_output_and_the_line(runs):
    for name in LATE:
        run = runs[name]
        assert (run["ending"], run["output"], run["line"]) == ("timed-out", "so far\n", 2), name


def test_what_pyodide_lacks_is_our_limit(runs):
    assert {runs[name]["ending"] for name in LIMITS} == {"unsupported"}
