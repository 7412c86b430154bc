"""The operations behind the page's first screen."""

import time
from collections.abc import Generator

from pysolver.bridge.wire import board_of, problem_of
from pysolver.messages import Json
from pysolver.puzzles import PUZZLES
from pysolver.searching import DEFAULT_MEMORY_MB, Progress
from pysolver.solving import solving


def inspect(setup: Json) -> Json:
    return {"notes": board_of(setup).judge_objections()}


def solve(setup: Json, memory: int = DEFAULT_MEMORY_MB) -> Generator[Progress, None, Json]:
    started = time.perf_counter()
    solution = yield from solving(board_of(setup), problem_of(setup), memory)
    return {"solution": solution, "seconds": time.perf_counter() - started}


def replay(setup: Json, moves: str) -> Json:
    return {"steps": PUZZLES[setup["puzzle"]].replay(board_of(setup), moves)}
