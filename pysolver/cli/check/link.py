"""The fragment that opens a board in the page, in version 1 of the format in docs/links.md."""

import math
import string
import zlib

from pysolver.engine.check.session import Case
from pysolver.model.problem import Problem
from pysolver.model.puzzle import AnyPuzzle

DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase


def fragment(puzzle: AnyPuzzle, problem: Problem, case: Case) -> str:
    """It opens Check on the board, with the right moves ready to play."""
    cells = case.test.board.cells()
    fields = [
        f"v1-p{problem.number}",
        f"s{len(cells)}x{len(cells[0])}",
        _packed([cell for row in cells for cell in row], puzzle.cases().common_cells),
        *([f"m{case.moves}"] if case.moves else []),
        "tcheck",
        *(["r"] if case.solution else []),
    ]
    body = "-".join(fields)
    checksum = zlib.crc32(body.encode())
    return f"#{body}-k{''.join(DIGITS[checksum // 36**at % 36] for at in range(6, -1, -1)).lower()}"


def _packed(cells: list[str], common: tuple[str, ...]) -> str:
    per_digit = int(math.log(len(DIGITS), len(common)))
    digits = [0] * math.ceil(len(cells) / per_digit)
    others = ""
    for index, cell in enumerate(cells):
        if cell in common:
            digits[index // per_digit] += common.index(cell) * len(common) ** (index % per_digit)
        else:
            others += f"-x{index}y{cell.encode().hex()}"
    return f"c{''.join(DIGITS[digit] for digit in digits)}{others}"
