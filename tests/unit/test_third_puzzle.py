"""The recipe for a puzzle, followed: it is read and solved by the real engine."""

from dataclasses import replace

import pytest

import pysolver
from pysolver import registry
from pysolver.bridge import boards, text
from pysolver.model.errors import UsageError
from pysolver.model.jobs import run_to_end
from tests.boards import MAZE, TILES
from tests.one_marble import PUZZLE, OneMarble

RED = "4 5\n#####\n#R..#\n#.#O#\n#####\n"
GREEN = RED.replace("R", "G")


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(registry.PUZZLES, PUZZLE.name, PUZZLE)
    monkeypatch.setitem(registry.PROBLEMS, 1, PUZZLE.problems[0])


@pytest.mark.parametrize("maze", [RED, GREEN], ids=["shared marks", "a mark of its own"])
@pytest.mark.parametrize("title", ["", "Sample 1\n"])
def test_it_is_read_and_solved(maze, title):
    board = pysolver.parse(title + maze)
    solution = pysolver.solve(board)
    assert (board.puzzle, str(board), solution.answer, solution.moves) == ("single", maze, 2, "RD")


def test_each_block_of_a_post_goes_to_its_own_puzzle():
    post = "\nNext:\n".join([GREEN, MAZE, RED, TILES])
    puzzles = [board.puzzle for board in pysolver.parse_all(post)]
    assert puzzles == ["single", "marbles", "single", "tiles"]


def test_the_chosen_problem_decides_between_puzzles_that_could_both_own_a_board(monkeypatch):
    class Twin(OneMarble):
        puzzle = "twin"

    problem = PUZZLE.problems[0]._replace(number=2, puzzle="twin")
    twin = replace(PUZZLE, board_type=Twin, problems=[problem], default_problem=2)
    monkeypatch.setitem(registry.PUZZLES, "twin", twin)
    monkeypatch.setitem(registry.PROBLEMS, 2, problem)
    for given in (GREEN, f"Sample\n{GREEN}", f"Sample\n{RED}"):
        assert [pysolver.parse_all(given, n)[0].puzzle for n in (1, 2)] == ["single", "twin"]


def test_the_page_reads_solves_and_replays_it_and_offers_no_other_tool():
    [entry] = run_to_end(text.read(f"Sample\n{GREEN}", puzzle="tiles"))["entries"]
    setup = {"puzzle": entry["puzzle"], "cells": entry["cells"], "problem": 1, "limit": None}
    moves = run_to_end(boards.solve(setup))["solution"].moves
    assert [step.outcome for step in boards.replay(setup, moves)["steps"]] == [None, "won"]
    assert PUZZLE.tools == []
    with pytest.raises(UsageError):
        PUZZLE.cases()
