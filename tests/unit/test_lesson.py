"""The searches that the Search tab steps through."""

import random

import pytest

import pysolver
from pysolver.bridge import search
from pysolver.engine.explore import recording
from pysolver.engine.explore.recording import Recording
from pysolver.model.jobs import run_to_end
from pysolver.registry import PUZZLES, find_problem
from tests import brute
from tests.boards import NEEDS_10, NEEDS_11, SLOW, TILES, walled_in_hole

METHODS = [
    (name, method)
    for name, puzzle in PUZZLES.items()
    for method in puzzle.methods()
    if method.name != "unchecked"
]
MISTAKEN = [(name, method) for name, method in METHODS if method.name != "bfs"]


def names(value):
    return getattr(value, "name", value)


def lesson(text, method, problem=None, limit=None):
    board = pysolver.parse(text)
    problem = problem or PUZZLES[board.puzzle].default_problem
    setup = {"puzzle": board.puzzle, "cells": board.cells(), "problem": problem, "limit": limit}
    return run_to_end(search.lesson(setup, method))


def small_boards(puzzle, count):
    rng = random.Random(3)
    for _ in range(count):
        if puzzle == "tiles":
            yield brute.tile_text([rng.choices([0, 0, 0, 2, 2, 4, 8], k=3) for _ in range(3)])
        else:
            inside = "".join(rng.sample("RBO###" + "." * 10, 16))
            rows = [f"#{inside[at : at + 4]}#" for at in range(0, 16, 4)]
            yield brute.maze_text(["######", *rows, "######"])


def test_breadth_first_is_the_textbook_search():
    rows, start = brute.marbles_of(NEEDS_10)
    order, expected = [start], []
    for source, marbles in enumerate(order):
        for move in "LRUD":
            after = brute.tilt(rows, marbles, move)
            if None in after:
                expected.append((source, move, "won" if after[1] else "lost", None))
                continue
            result = "seen" if after in order else "new"
            order += [after] * (result == "new")
            expected.append((source, move, result, order.index(after)))
    end = [result for _, _, result, _ in expected].index("won") + 1
    edges = lesson(NEEDS_10, "bfs")["edges"]
    assert [(e.source, e.step.move, e.result, e.target) for e in edges] == expected[:end]


@pytest.mark.parametrize(("puzzle", "method"), METHODS, ids=names)
def test_the_recorded_states_are_those_that_the_model_takes_up(puzzle, method):
    problem = find_problem(PUZZLES[puzzle].default_problem)
    for text in small_boards(puzzle, 15):
        board = pysolver.parse(text)
        recorded, attempt = Recording(method, board, problem), method.model.attempt(board, problem)
        assert [*zip(recorded.positions, recorded.depths, strict=True)] == [*attempt.depths.items()]
        assert recorded.route == attempt.route


@pytest.mark.parametrize(("puzzle", "method"), METHODS, ids=names)
def test_states_are_taken_from_the_end_that_the_pseudocode_names(puzzle, method):
    for text in small_boards(puzzle, 10):
        taught = lesson(text, method.name, limit=4)
        is_newest = "newest" in next(str(x.text) for x in taught["code"] if x.role == "take")
        waiting, depths = [0], [0]
        for edge in taught["edges"]:
            if edge.step.move == "L":
                assert edge.source == waiting.pop(-1 if is_newest else 0)
            if edge.result == "new":
                depths.append(depths[edge.source] + 1)
                waiting += [edge.target] * (depths[-1] < 4)


@pytest.mark.parametrize(("puzzle", "method"), MISTAKEN, ids=names)
def test_a_mistake_changes_one_line_and_fails_on_its_counterexample(puzzle, method):
    taught = lesson(str(method.counterexample), method.name)
    assert not taught["answer"].is_right
    assert taught["counterexample"]["cells"] == method.counterexample.cells()
    assert sum(line.is_flaw for line in taught["code"]) == 1


@pytest.mark.parametrize("method", ["dfs", "red"])
def test_the_blamed_state_and_move_lie_on_a_shortest_route(method):
    causes = set()
    for text in [NEEDS_10, *small_boards("marbles", 120)]:
        taught = lesson(text, method)
        answer, fewest = taught["answer"], brute.fewest_tilts(text)
        expected = fewest if fewest and fewest <= 10 else 0
        assert answer.is_right == (len(answer.moves or "") == expected)
        if answer.is_right:
            continue
        boards, depths = [pysolver.parse(text)], [0]
        for edge in taught["edges"]:
            if edge.result == "new":
                boards.append(edge.step.after)
                depths.append(depths[edge.source] + 1)
        board, depth = boards[answer.blamed_state], depths[answer.blamed_state]
        if answer.blamed_move:
            board, depth = PUZZLES["marbles"].apply(board, answer.blamed_move).after, depth + 1
        else:
            assert answer.blamed_state not in {edge.source for edge in taught["edges"]}
        assert depth + brute.fewest_tilts(str(board)) == fewest
        assert answer.cause.values["source"] == answer.blamed_state + 1
        causes.add(answer.cause.key.removeprefix("lesson.cause."))
    assert causes == ({"waiting", "sooner"} if method == "dfs" else {"lookalike"})


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_with_no_visited_check_known_positions_are_queued_again(puzzle):
    lessons = [
        [lesson(text, method, limit=3) for method in ("bfs", "unchecked")]
        for text in small_boards(puzzle, 8)
    ]
    for checked, unchecked in lessons:
        assert "seen" not in {edge.result for edge in unchecked["edges"]}
        assert len(unchecked["edges"]) >= len(checked["edges"])
        assert any(line.is_flaw for line in unchecked["code"])
    assert any(len(late["edges"]) > len(early["edges"]) for early, late in lessons)


def test_the_limit_is_in_the_pseudocode_and_the_ending():
    limited, free = lesson(NEEDS_11, "bfs"), lesson(NEEDS_11, "bfs", problem=15653)
    assert str(limited["code"][-2].text) == "if depth < 10: add to the queue"
    assert str(free["code"][-2].text) == "add it to the queue"
    assert limited["answer"].moves is None
    assert "beyond the limit" in str(limited["answer"].summary)
    assert brute.escapes(NEEDS_11, free["answer"].moves)


def test_2048_scores_each_state_and_counts_its_start_once():
    assert max(lesson(TILES, "bfs")["scores"]) == brute.best_tile(brute.tile_rows(TILES), 5)[0]
    locked = lesson("2\n2 4\n4 2\n", "bfs")
    assert [(edge.result, edge.target) for edge in locked["edges"]] == [("seen", 0)] * 4


@pytest.mark.parametrize(
    ("text", "problem"), [(walled_in_hole(64), 15653), (SLOW, 12094)], ids="mt"
)
def test_a_long_search_is_cut_after_a_whole_state_and_claims_no_answer(text, problem):
    taught = lesson(text, "bfs", problem)
    edges = taught["edges"]
    assert taught["answer"] is None
    assert edges[-1].step.move == "D"
    assert len(edges) <= recording.MAX_EDGES
    assert sum(len(edge.step.slides) for edge in edges[:-4]) < recording.MAX_SLIDES
