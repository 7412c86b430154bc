import gc
import json
import weakref

import pytest

from pysolver import bridge
from tests.boards import MAZE, TILES


class Knot:
    def __init__(self):
        self.itself = self


def test_cycles_are_collected_between_jobs_and_never_during_one():
    gc.disable()  # As in the worker.
    try:
        for job in (1, 2):
            bridge.start(job, '{"op": "text.decode", "file": ""}')
        knots = [weakref.ref(Knot()) for _ in range(bridge.COLLECT_FROM_OBJECTS)]
        bridge.step(1)
        assert knots[0]() is not None
        bridge.step(2)
        assert knots[0]() is None
    finally:
        gc.enable()


def test_an_unexpected_exception_ends_that_job_alone():
    setup = {"puzzle": "tiles", "cells": [["2", "2"], ["0", "4"]], "problem": 12100, "limit": None}
    bridge.start(1, json.dumps({"op": "boards.solve", "setup": setup}))
    for request in ('{"op": "boards.solve", "stup": 1}', '{"op": "boards.slove"}', "{"):
        bridge.start(2, request)
        message = json.loads(bridge.step(2))["error"]["message"]
        assert message["key"] == "error.unexpected"
        assert "Error: " in message["values"]["detail"]
    assert finish(1)["result"]["solution"]["answer"] == 8


def finish(job):
    while "progress" in (event := json.loads(bridge.step(job))):
        pass
    return event


def read(text, **more):
    bridge.start(1, json.dumps({"op": "text.read", "text": text, **more}))
    return finish(1)["result"]


@pytest.mark.parametrize(
    ("below", "stated"),
    [
        ("답: 10 // 조심", "10"),
        ("\nexpected 6", "6"),
        ("output:\n6", "6"),
        ("-> -1", "-1"),
        ("=>16", "16"),
        ("7", "7"),
        ("예제 출력 2\n7", "7"),
        ("**Output**\n```\n7\n```", "7"),
        ("<p>정답 3</p>", "3"),
        ("my output: 5\nanswer: 2", "2"),
        ("답 8\n\n7", "8"),
        ("Expected output 1\n5", "5"),
        ("\ufffd\ufffd : 8\noutput: 5", "8"),
        ("# exp = 1", "1"),
        ("오답: 5", None),
        ("It took me 3 days.", None),
        ("예제 입력 2", None),
        ("", None),
    ],
)
def test_the_answer_that_a_post_states(below, stated):
    entries = read(f"{MAZE}{below}\n\n{TILES}")["entries"]
    assert [entry["stated"] for entry in entries] == [stated, None]


@pytest.mark.parametrize(
    ("text", "stated"),
    [
        ("rows = ['2', '2 8', '4 4'] //ans 8", "8"),
        ("[[2, 8],\n [4, 4]]  # 8", "8"),
        ("// 2\n// 2 8\n// 4 4\n// answer 8", "8"),
        ("# # # # #\n# R O B #\n# # # # #\nanswer 1", "1"),
        ("3 6 -> -1\n######\n#RB.O#\n######", "-1"),
        ("3 6 // 답: -1\n######\n#RB.O#\n######", "-1"),
        ("2 → 8\n2 8\n4 4", "8"),
        ("3 5\n#####\n#ROB#\n##### => 1", "1"),
        ("check([[2, 8], [4, 4]], 8)", "8"),
        ("assert solve([[2, 8],\n [4, 4]]) == 8", "8"),
        ('test(["#####", "#ROB#", "#####"], -1);', "-1"),
        ('run("""\n3 5\n#####\n#ROB#\n#####\n""", "1")', "1"),
        ("solve([[2, 8], [4, 4]], 2, 5)", None),
    ],
)
def test_a_remark_on_the_last_row_may_state_the_answer(text, stated):
    assert [entry["stated"] for entry in read(text)["entries"]] == [stated]


def test_a_size_line_that_states_the_answer_is_still_a_size_line():
    [entry] = read("4 6 -> -1\n######\n#RB.O#\n######")["entries"]
    assert (entry["error"]["message"]["values"]["cause"]["key"], entry["size"]) == (
        "read.row-count",
        [4, 6],
    )


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (f"{MAZE}\n{TILES}", [None, None]),
        (f"[백준] 13459번 구슬 탈출\n\n{MAZE}\n{TILES}", [(13459, None), None]),
        (f"# 15653\nIt is like 13460, with no limit.\n\n{MAZE}", [(15653, None)]),
        (f"## 13459\n{MAZE}\n## 15644\n{MAZE}", [(13459, None), (15644, None)]),
        (f"{MAZE}\nThis is the board that broke my answer to problem 15653.", [(15653, None)]),
        (
            f"{TILES}\n[Watch](<a/#v1-p12100-l7-s3x3-c2>)\n\n{TILES}\n[Watch](<#v1-p12094-s3x3-c2>)",
            [(12100, 7), (12094, None)],
        ),
        (f"Submission 9913459 took 1.15653 s\n{MAZE}", [None]),
    ],
)
def test_the_problem_that_a_post_names(text, named):
    found = [entry["named"] for entry in read(text)["entries"]]
    assert [each and (each["problem"], each["limit"]) for each in found] == named


def test_answers_that_stand_above_their_boards_stay_out_of_the_titles():
    entries = read(f"반례) ans : 2\n{MAZE}반례) ans : 32\n{TILES}")["entries"]
    assert [(entry["stated"], entry["title"]) for entry in entries] == [("2", ""), ("32", "")]


@pytest.mark.parametrize(
    ("above", "title"),
    [
        ("## Both fall\n```text", "Both fall"),
        ("**예제 입력 1:**\n", "예제 입력 1"),
        ("<h3>A <b>long</b>\x1b way</h3>", "A long way"),
        ("x" * 100, "x" * 59 + "…"),
        ("answer: 32\n---", ""),
        ("int n;", ""),
        ("print(best)", ""),
        ("n, m = 5, 6", ""),
        ("return best\n'''", ""),
        ("/* Both fall", "Both fall"),
        ("Case (2)", "Case (2)"),
        ("wrong => 64", ""),
        ("", ""),
    ],
)
def test_the_line_above_a_board_is_its_title(above, title):
    assert read(f"{TILES}{above}\n{MAZE}")["entries"][1]["title"] == title


def test_a_damaged_entry_has_its_lines_and_either_its_grid_or_its_rows():
    grid, ragged = read("2\n2 3\n4 4\n\n// 2\n// 2 2 2\n// 4 4\n")["entries"]
    assert (grid["cells"], grid["rows"]) == ([["2", "3"], ["4", "4"]], None)
    assert grid["error"]["cell"] == [0, 1]
    assert (ragged["cells"], ragged["rows"]) == (None, [["2", "2", "2"], ["4", "4"]])
    assert [(each["line"], each["end_line"]) for each in (grid, ragged)] == [(1, 3), (5, 7)]


@pytest.mark.parametrize("text", ["5 5", "5 5\n#"])
def test_a_size_alone_belongs_to_the_puzzle_on_show(text):
    cause = read(text, puzzle="marbles")["error"]["message"]["values"]["cause"]
    assert cause == {"key": "read.row-count", "values": {"height": 5, "count": 0}}
    assert read(text, puzzle="tiles")["entries"][0]["puzzle"] == "tiles"
    assert read("2 2\n2 3", puzzle="marbles")["entries"][0]["puzzle"] == "tiles"


def test_a_long_text_gives_its_first_boards_and_their_total():
    result = read("2\n2 2\n0 4\n" * 1200)
    assert (len(result["entries"]), result["total"]) == (1000, 1200)


@pytest.mark.parametrize("piece", [TILES, "2 2\n", "2\n", "words\n", "[[2,", "#####\n"])
def test_reading_yields_early_so_that_it_can_be_stopped(piece, monkeypatch):
    monkeypatch.setattr(bridge, "SLICE_SECONDS", -1)
    bridge.start(1, json.dumps({"op": "text.read", "text": piece * 6000}))
    assert 0 < json.loads(bridge.step(1))["progress"]["share"] < 0.3
    bridge.cancel(1)
