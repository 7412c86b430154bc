"""Whether one run of a program gave what the judge expects."""

import re
from typing import Literal, NamedTuple

from pysolver.engine.solve import Solution
from pysolver.model.board import MOVES, Board
from pysolver.model.messages import Message
from pysolver.model.puzzle import AnyPuzzle
from pysolver.model.runs import MAX_MEGABYTES, MAX_OUTPUT_BYTES, Run

Verdict = Literal[
    "passed", "wrong-answer", "runtime-error", "time-limit", "memory-limit", "compile-error"
]

QUOTED_CHARACTERS = 40
_INTEGER = re.compile(r"-?[0-9]{1,20}")
_ROUTE = re.compile(f"[{MOVES}]+")
_SPACED_ROUTE = re.compile(rf"(?m)^[{MOVES}](?: +[{MOVES}])+ *\r?$")


class Test(NamedTuple):
    """`str(test)` is the program's input."""

    board: Board
    move: str = ""
    """For a program that makes a single move."""

    def __str__(self) -> str:
        return f"{self.board}{self.move}\n" if self.move else str(self.board)


class Fault(NamedTuple):
    verdict: Verdict
    message: Message
    is_surplus: bool = False
    """The answer is right, but more was printed. A worse fault may lie beneath."""
    aside: Message | None = None
    """What else was printed, beside a wrong answer."""

    @property
    def is_printing(self) -> bool:
        """Whether a debug print is part of it."""
        keys = {each.key for each in (self.message, self.aside) if each}
        return not keys.isdisjoint(("fault.extra-output", "fault.also-extra", "fault.flooded"))

    def is_like(self, other: "Fault") -> bool:
        """Whether two boards fail in the same way."""
        mine, theirs = self.message, other.message
        return (mine.key, mine.values.get("cause")) == (theirs.key, theirs.values.get("cause"))


def judge_ending(run: Run) -> Fault | None:
    """None if the program ended well, and printed something."""
    if run.ending == "out-of-memory" or run.megabytes > MAX_MEGABYTES:
        key = "fault.too-large" if run.ending == "exited" else "fault.out-of-memory"
        return Fault("memory-limit", Message(key, used=round(run.megabytes), most=MAX_MEGABYTES))
    if run.ending == "timed-out":
        return Fault("time-limit", Message("fault.timed-out"))
    if run.ending == "flooded":
        return Fault("wrong-answer", Message("fault.flooded", most=MAX_OUTPUT_BYTES >> 20))
    if run.ending == "crashed":
        return Fault("runtime-error", Message("fault.crashed", cause=run.cause))
    return None if run.output.strip() else Fault("wrong-answer", Message("fault.no-output"))


def judge_answer(puzzle: AnyPuzzle, board: Board, solution: Solution, output: str) -> Fault | None:
    """The judge passes over white space only at the end of a line, and of the output."""
    wants_route = solution.problem.output == "score and moves"
    joined = (
        _SPACED_ROUTE.sub(lambda route: "".join(route[0].split()), output)
        if wants_route
        else output
    )
    words = joined.split()
    if not words:
        return Fault("wrong-answer", Message("fault.no-output"))
    answers = _answers(joined, wants_route)
    meant = next((each for each in answers if each[0] == str(solution.answer)), answers[0])
    complaint = _complaint(puzzle, board, solution, meant)
    second = _second_answer(joined, wants_route)
    has_more = words != meant
    if complaint:
        aside = (second or Message("fault.also-extra")) if has_more else None
        return Fault("wrong-answer", complaint, aside=aside)
    if has_more or len(words) > len(str(solution).split()):
        return Fault("wrong-answer", second or Message("fault.extra-output"), is_surplus=True)
    lines = [line.rstrip() for line in output.rstrip().split("\n")]
    if lines == meant:
        return None
    is_led = lines[0] != lines[0].lstrip() or not lines[0]
    key = (
        "fault.leading-space"
        if is_led
        else "fault.spaced-moves"
        if joined != output
        else "fault.layout"
    )
    return Fault("wrong-answer", Message(key), is_surplus=True)


def printed_answer(run: Run) -> int | None:
    """The number that the program gave, beneath any debug prints."""
    if run.ending != "exited" or not run.output.strip():
        return None
    word = _answers(run.output, wants_route=False)[0][0]
    return int(word) if _INTEGER.fullmatch(word) else None


def _answers(output: str, wants_route: bool) -> list[list[str]]:
    """What the program may have meant as its answer, the likeliest first."""
    words = output.split()
    lines = [line.split() for line in output.splitlines() if line.strip()]
    alone, place = [], 0
    for line in lines:
        if _INTEGER.fullmatch(line[0]) and all(map(_ROUTE.fullmatch, line[1:])):
            alone.append(place)
        place += len(line)
    if alone:
        places = [alone[-1], *([0] if alone[0] == 0 else [])]
    else:
        places = [at for at, word in enumerate(words) if _INTEGER.fullmatch(word)][-1:]
    answers = []
    for at in places or [len(words) - 1]:
        has_route = wants_route and any(word.isalpha() for word in words[at + 1 : at + 2])
        answers.append(words[at : at + 1 + has_route])
    return answers


def _second_answer(output: str, wants_route: bool) -> Message | None:
    """A search that goes on after printing gives a line for each later answer."""
    lines = [line.strip() for line in output.splitlines() if line.strip()]
    numbers = [line for line in lines if not (wants_route and _ROUTE.fullmatch(line))]
    if len(numbers) < 2 or not all(map(_INTEGER.fullmatch, numbers)):
        return None
    return Message("fault.several-answers", count=len(numbers), first=numbers[0], last=numbers[-1])


def _complaint(
    puzzle: AnyPuzzle, board: Board, solution: Solution, answer: list[str]
) -> Message | None:
    number, moves = answer[0], "".join(answer[1:])
    if number != str(solution.answer):
        got = number[:QUOTED_CHARACTERS]
        return Message("fault.wrong-number", expected=solution.answer, got=got)
    if not (solution.problem.output == "score and moves" and solution.moves):
        return None
    if not moves:
        return Message("fault.no-path")
    # Any shortest route is right, so the moves are played rather than compared.
    if len(moves) == solution.answer and _ROUTE.fullmatch(moves):
        steps = puzzle.replay(board, moves)
        if len(steps) == len(moves) and steps[-1].outcome == "won":
            return None
    return Message(
        f"{puzzle.name}.wrong-route", moves=moves[:QUOTED_CHARACTERS], count=solution.answer
    )
