"""The help sheet's pictures are stored, so that they need no Python. They must show its moves."""

import json

import pytest

from pysolver import bridge
from pysolver.registry import PUZZLES
from web.tooling.shell import WEB

PROBLEMS = {
    name: puzzle.default_problem
    for name, puzzle in PUZZLES.items()
    if (WEB / "src/puzzles" / name / "scenes.json").exists()
}


def replay(puzzle, cells, moves):
    setup = {"puzzle": puzzle, "cells": cells, "problem": PROBLEMS[puzzle], "limit": None}
    bridge.start(1, json.dumps({"op": "boards.replay", "setup": setup, "moves": moves}))
    return json.loads(bridge.step(1))["result"]["steps"]


@pytest.mark.parametrize("puzzle", PROBLEMS)
def test_three_scenes_follow_the_rules(puzzle):
    folder = WEB / "src/puzzles" / puzzle
    scenes = json.loads((folder / "scenes.json").read_bytes())
    words = json.loads((folder / "words.en.json").read_bytes())
    assert len(scenes) == 3
    for scene in scenes:
        moves = "".join(step["move"] for step in scene["steps"])
        assert scene["steps"] == replay(puzzle, scene["cells"], moves)
        assert f"{puzzle}.rule.{scene['name']}" in words
