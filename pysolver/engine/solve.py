"""From a board and a problem to the judge's answer."""

from collections.abc import Generator
from dataclasses import dataclass

from pysolver.model.board import Board
from pysolver.model.errors import SearchIncomplete, UsageError
from pysolver.model.messages import Message
from pysolver.model.problem import Problem
from pysolver.model.puzzle import AnyPuzzle
from pysolver.model.search import DEFAULT_MEMORY_MB, Progress, Route, Search, SearchResult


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


def with_limit(puzzle: AnyPuzzle, problem: Problem, limit: int | None) -> Problem:
    """The problem with the user's own move limit, if there is one."""
    if limit is None:
        return problem
    if not isinstance(limit, int) or limit < 0:
        raise UsageError(Message("usage.bad-limit", limit=repr(limit)))
    if puzzle.max_limit is not None and limit > puzzle.max_limit:
        raise UsageError(Message("usage.limit-too-high", limit=limit, most=puzzle.max_limit))
    return problem._replace(limit=limit)


def solving(
    puzzle: AnyPuzzle, board: Board, problem: Problem, memory_mb: int = DEFAULT_MEMORY_MB
) -> Generator[Progress, None, Solution]:
    """Solve a board exactly, a few milliseconds at a time."""
    return conclude(
        puzzle, problem, (yield from searching(puzzle, board, problem.limit, memory_mb))
    )


def searching(
    puzzle: AnyPuzzle, board: Board, limit: int | None, memory_mb: int = DEFAULT_MEMORY_MB
) -> Search:
    """The puzzle's own search, with a lack of memory turned into `SearchIncomplete`."""
    if memory_mb < 1:
        raise UsageError(Message("usage.bad-memory", megabytes=memory_mb))
    search = puzzle.search(board, limit, memory_mb * 2**20)
    best = None
    try:
        while True:
            progress = next(search)
            best = progress.best
            yield progress
    except StopIteration as end:
        result: SearchResult = end.value
        return result
    except MemoryError:
        pass  # Raising outside this block lets the search's tables go first.
    raise incomplete(Message("search.out-of-memory", megabytes=memory_mb), best)


def incomplete(cause: Message, best: Route | None) -> SearchIncomplete:
    if best is None:
        return SearchIncomplete(Message("search.nothing-yet", cause=cause))
    moves = best.moves or Message("search.no-moves")
    message = Message("search.unproven", cause=cause, best=best.score, moves=moves)
    return SearchIncomplete(message, best.score, best.moves)


def conclude(puzzle: AnyPuzzle, problem: Problem, result: SearchResult) -> Solution:
    route = result.route
    moves = route.moves if route and problem.allows(route) else ""
    beyond_limit = route.moves if route and not problem.allows(route) else None
    summary = puzzle.describe(route, problem.limit)
    return Solution(problem.answer(route), moves, beyond_limit, result.states, problem, summary)
