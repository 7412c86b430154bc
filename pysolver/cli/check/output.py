"""A check's report, as text for people and as JSON."""

import sys

from pysolver.cli.check.link import fragment
from pysolver.cli.show import draw_board
from pysolver.cli.terminal import printable, wants_colour
from pysolver.cli.trace import trace_json, trace_text
from pysolver.engine.check.matching import Match
from pysolver.engine.check.report import Report
from pysolver.engine.check.session import Case
from pysolver.engine.trace.tracing import Trace
from pysolver.model.messages import Message

SHOWN_CHARACTERS = 2000
SERVED_PAGE = "http://127.0.0.1:12100/"


def to_json(report: Report, trace: Trace) -> dict[str, object]:
    result: dict[str, object] = {
        "verdict": report.verdict,
        "incomplete": report.outcome not in ("passed", report.verdict),
        "problem": report.problem.number,
        "tested": report.tested,
        "seed": report.session.seed,
        "message": str(report.summary),
        "notes": [str(note) for note in _notes(report)],
        "first_error": trace_json(trace),
    }
    if case := report.failure:
        result |= {
            "input": str(case.board),
            "expected": str(case.solution),
            "got": _shortened(case.run.output.rstrip()),
            "errors": case.run.errors,
            "moves": case.solution.moves,
            "behaves_like": report.match and report.match.mistake.name,
            "link": fragment(report.session.puzzle, case),
        }
    return result


def to_text(report: Report, trace: Trace, page: str | None) -> str:
    case = report.failure
    line = f" {Message('cli.see-line', line=case.run.line)}" if case and case.run.line else ""
    parts = [printable(f"{report.headline}. {report.summary}{line}")]
    if case:
        parts += _evidence(case)
    if case and (first_error := trace_text(trace, case, report.session.timing.language)):
        parts.append(first_error)
    if report.match:
        parts.append(_explanation(report.session.puzzle.name, report.match))
    parts += [printable(str(note)) for note in _notes(report)]
    if not report.are_own_boards:
        parts.append(str(Message("cli.seed", seed=report.session.seed)))
    if case:
        address = (page or SERVED_PAGE).partition("#")[0] + fragment(report.session.puzzle, case)
        parts.append(f"{Message('cli.link-to-page' if page else 'cli.link')}\n{printable(address)}")
    return "\n\n".join(parts)


def _notes(report: Report) -> list[Message]:
    return report.notes + [warning.message for warning in report.warnings]


def _shortened(output: str) -> str:
    """Both ends are kept, as the answer is at one of them."""
    half = SHOWN_CHARACTERS // 2 - 2
    is_short = len(output) <= SHOWN_CHARACTERS
    return output if is_short else f"{output[:half]}\n…\n{output[-half:]}"


def _evidence(case: Case) -> list[str]:
    sections = {
        "input": str(case.board),
        "expected": str(case.solution),
        "got": _shortened(case.run.output) or str(Message("check.nothing")),
        "errors": _shortened(case.run.errors),
        "moves": case.solution.moves,
    }
    return [
        f"{Message(f'check.{name}')}:\n{printable(text.rstrip())}"
        for name, text in sections.items()
        if text
    ]


def _explanation(puzzle: str, match: Match) -> str:
    key, parting = f"{puzzle}.mistake.{match.mistake.name}", match.parting
    lines = [
        str(Message("check.behaves-like", mistake=Message(key), count=match.boards)),
        str(Message(f"{key}.why")),
        str(Message("check.parting", number=parting.shared + 1)),
    ]
    for side, steps in (("right", parting.right), ("mistaken", parting.mistaken)):
        moves = "".join(step.move for step in steps[: parting.shared + 1])
        lines.append(f"\n{Message(f'check.{side}')}: {moves}")
        if len(steps) <= parting.shared:
            lines.append(str(Message("check.stops-here")))
            continue
        step = steps[parting.shared]
        lines.append(draw_board(step.after, wants_colour(sys.stdout)))
        if step.outcome:
            lines.append(str(Message(f"{step.after.puzzle}.{step.outcome}")))
    return "\n".join(lines)
