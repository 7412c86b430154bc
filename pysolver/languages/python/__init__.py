"""Python, as the judge's CPython runs it.

program   syntax errors, and the watcher's sites
versions  what the page's Python accepts and the judge's refuses
harness   runs beside the learner's code, in the page and in the command
"""

from pysolver.languages.language import Language, Program
from pysolver.model.runs import Host


def _program(language: Language, source: str, file_name: str, host: Host) -> Program:
    from pysolver.languages.python.program import PythonProgram

    return PythonProgram(language, source, file_name, host)


PYTHON = Language(
    name="python",
    title="Python",
    suffixes=(".py",),
    file_name="solution.py",
    sign=r"\b(print|input|readline|write)\(",
    time_factor=3,
    extra_seconds=2,
    page_slowdown=2.5,
    watched_steps=1_500_000,
    program=_program,
    print_lines={
        "numbers": 'print("at", ry, rx, by, bx, file=sys.stderr)',
        "grid": "print(board, file=sys.stderr)",
    },
    print_names=("print", "write", "pprint"),
    writes_file=r"""^[^#\n]*\bopen\([^)\n]*,\s*(?:mode\s*=\s*)?["'][wa]""",
    faster_runtime="PyPy",
)
