"""A check's report, as text for people and as JSON."""

import sys

from pysolver.cli.check.first_error import first_error_json, first_error_text
from pysolver.cli.check.link import fragment
from pysolver.cli.show import draw_board
from pysolver.cli.terminal import printable, wants_colour
from pysolver.engine.check.matching import Match
from pysolver.engine.check.report import Report
from pysolver.engine.check.session import Case
from pysolver.model.messages import Message

SHOWN_CHARACTERS = 2000
SHOWN_LOG_CHARACTERS = 4000
SERVED_PAGE = "http://127.0.0.1:12100/"


def refusal(report: Report) -> Message | None:
    """Why a single program has no verdict to print."""
    file = report.session.program.file_name
    if error := report.compile_error:
        log = error.log.replace("solution:", f"{file}:").replace('"solution"', f'"{file}"')
        errors = f"{error.advice or ''}\n{log[:SHOWN_LOG_CHARACTERS]}".strip()
        return Message("cli.does-not-compile", file=file, errors=errors)
    if report.interruption and report.conclusion == "unsupported":
        return Message("cli.unsupported", file=file, errors=report.interruption.errors.rstrip())
    return None


def to_json(report: Report) -> dict[str, object]:
    session = report.session
    result: dict[str, object] = {
        "verdict": report.verdict,
        "incomplete": report.is_incomplete,
        "problem": session.problem.number,
        "tested": session.tested,
        "seed": report.seed,
        "message": str(report.summary),
        "notes": [str(note) for note in _notes(report)],
        "first_error": first_error_json(session.puzzle, report.trace),
    }
    if case := report.failure:
        result |= {
            "input": str(case.test),
            "expected": case.expected,
            "got": _shortened(case.run.output.rstrip()),
            "errors": _shortened(case.run.errors),
            "moves": case.moves,
            "behaves_like": report.match and report.match.mistake.name,
            "link": fragment(session.puzzle, session.problem, case),
        }
    return result


def to_text(report: Report, page: str | None) -> str:
    """The diagnosis comes first, then the evidence."""
    session, case = report.session, report.failure
    line = f" {Message('cli.see-line', line=report.line)}" if report.line else ""
    parts = [printable(f"{report.headline}. {report.summary}{line}")]
    if case and not report.is_for_other_puzzle:
        parts.append(first_error_text(session.puzzle, report.trace, session.program.source))
        parts += _evidence(case)
    if report.match:
        parts.append(_explanation(session.puzzle.name, report.match))
    parts += [printable(str(note)) for note in _notes(report)]
    if not report.are_own_boards:
        parts.append(str(Message("cli.seed", seed=report.seed)))
    if case and not report.is_for_other_puzzle:
        link = fragment(session.puzzle, session.problem, case)
        address = printable((page or SERVED_PAGE).partition("#")[0] + link)
        parts.append(f"{Message('cli.link-to-page' if page else 'cli.link')}\n{address}")
    return "\n\n".join(filter(None, parts))


def _notes(report: Report) -> list[Message]:
    return report.notes + [warning.message for warning in report.warnings]


def _shortened(output: str) -> str:
    """Both ends are kept, as the answer is at one of them."""
    half = SHOWN_CHARACTERS // 2 - 2
    is_short = len(output) <= SHOWN_CHARACTERS
    return output if is_short else f"{output[:half]}\n…\n{output[-half:]}"


def _evidence(case: Case) -> list[str]:
    sections = {
        "input": str(case.test),
        "expected": case.expected,
        "got": _shortened(case.run.output) or str(Message("check.nothing")),
        "errors": _shortened(case.run.errors),
        "moves": case.moves,
    }
    return [
        f"{Message(f'check.{name}')}:\n{printable(text.rstrip())}"
        for name, text in sections.items()
        if text
    ]


def _explanation(puzzle: str, match: Match) -> str:
    key, divergence = f"{puzzle}.mistake.{match.mistake.name}", match.divergence
    lines = [
        str(Message("check.behaves-like", mistake=Message(key), count=match.boards)),
        str(Message(f"{key}.why")),
        str(Message("check.divergence", number=divergence.shared + 1)),
    ]
    for side, steps in (("right", divergence.right), ("mistaken", divergence.mistaken)):
        moves = "".join(step.move for step in steps[: divergence.shared + 1])
        lines.append(f"\n{Message(f'check.{side}')}: {moves}")
        if len(steps) <= divergence.shared:
            lines.append(str(Message("check.stops-here")))
            continue
        step = steps[divergence.shared]
        lines.append(draw_board(step.after, wants_colour(sys.stdout)))
        if step.outcome:
            lines.append(str(Message(f"{step.after.puzzle}.{step.outcome}")))
    return "\n".join(lines)
