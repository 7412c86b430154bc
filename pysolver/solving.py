"""From a board and a problem to the judge's answer."""

from collections.abc import Generator
from dataclasses import dataclass

from pysolver.board import Board
from pysolver.errors import SearchIncomplete, UsageError
from pysolver.messages import Message
from pysolver.problems import Problem, find_problem
from pysolver.puzzles import PUZZLES
from pysolver.searching import DEFAULT_MEMORY_MB, Finding, Progress, Route, Search, run_to_end


@dataclass(frozen=True)
class Solution:
    """`str(solution)` is exactly what the judge expects, without the final newline."""

    answer: int
    moves: str
    """A shortest way to the answer; empty if there is no escape within the limit."""
    beyond_limit: str | None
    """A shortest escape, if there is one but it is longer than the limit."""
    states: int
    problem: Problem
    summary: Message
    """The answer in a sentence."""

    def __str__(self) -> str:
        if self.problem.output == "score and moves" and self.moves:
            return f"{self.answer}\n{self.moves}"
        return str(self.answer)

    def __repr__(self) -> str:
        return f"Solution(answer={self.answer}, moves={self.moves!r})"


def solve(
    board: Board,
    problem: int | None = None,
    limit: int | None = None,
    *,
    memory_mb: int = DEFAULT_MEMORY_MB,
) -> Solution:
    """Solve a board exactly.

    `problem` is 12100 or 13460 by default, by the board, and `limit` replaces its move limit.
    Raises `ValueError` if either does not suit the board, and `SearchIncomplete` if the search
    needs more than `memory_mb`.
    """
    if not isinstance(board, Board):
        raise TypeError(Message("usage.not-a-board", kind=type(board).__name__))
    return run_to_end(solving(board, pose(board.puzzle, problem, limit), memory_mb))


def pose(puzzle_name: str, number: int | None = None, limit: int | None = None) -> Problem:
    """The problem to solve, with the limit that applies."""
    puzzle = PUZZLES[puzzle_name]
    problem = find_problem(puzzle.default_problem if number is None else number)
    if problem.puzzle != puzzle.name:
        wanted, given = Message(f"puzzle.{problem.puzzle}"), Message(f"puzzle.{puzzle.name}")
        raise UsageError(
            Message("usage.other-puzzle", problem=problem.number, wanted=wanted, given=given)
        )
    if limit is None:
        return problem
    if not isinstance(limit, int) or limit < 0:
        raise UsageError(Message("usage.bad-limit", limit=repr(limit)))
    if puzzle.max_limit is not None and limit > puzzle.max_limit:
        raise UsageError(Message("usage.limit-too-high", limit=limit, most=puzzle.max_limit))
    return problem._replace(limit=limit)


def solving(
    board: Board, problem: Problem, memory_mb: int = DEFAULT_MEMORY_MB
) -> Generator[Progress, None, Solution]:
    """`solve`, a few milliseconds at a time."""
    return conclude(problem, (yield from searching(board, problem.limit, memory_mb)))


def searching(board: Board, limit: int | None, memory_mb: int = DEFAULT_MEMORY_MB) -> Search:
    """The puzzle's own search, with a lack of memory turned into `SearchIncomplete`."""
    if memory_mb < 1:
        raise UsageError(Message("usage.bad-memory", megabytes=memory_mb))
    search = PUZZLES[board.puzzle].search(board, limit, memory_mb * 2**20)
    best = None
    try:
        while True:
            progress = next(search)
            best = progress.best
            yield progress
    except StopIteration as end:
        finding: Finding = end.value
        return finding
    except MemoryError:
        pass  # Raising outside this block lets the search's tables go first.
    raise incomplete(Message("search.out-of-memory", megabytes=memory_mb), best)


def incomplete(cause: Message, best: Route | None) -> SearchIncomplete:
    if best is None:
        return SearchIncomplete(Message("search.nothing-yet", cause=cause))
    moves = best.moves or Message("search.no-moves")
    message = Message("search.unproven", cause=cause, best=best.score, moves=moves)
    return SearchIncomplete(message, best.score, best.moves)


def conclude(problem: Problem, finding: Finding) -> Solution:
    route = finding.route
    summary = PUZZLES[problem.puzzle].describe(route, problem.limit)
    yes_or_no = problem.output == "possible"
    if route and (problem.limit is None or len(route.moves) <= problem.limit):
        answer = 1 if yes_or_no else route.score
        return Solution(answer, route.moves, None, finding.states, problem, summary)
    beyond_limit = route.moves if route else None
    return Solution(0 if yes_or_no else -1, "", beyond_limit, finding.states, problem, summary)
