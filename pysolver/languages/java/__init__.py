"""Java, as the judge's release 11 takes it.

program       compiling, whatever the class is called, and reading a stack trace
instrumenter  the watcher's calls. Watch.java is their other end, or in the page the translator's.
"""

from pysolver.languages.language import Language, Program
from pysolver.model.runs import Host


def _program(language: Language, source: str, file_name: str, host: Host) -> Program:
    from pysolver.languages.java.program import JavaProgram

    return JavaProgram(language, source, file_name, host)


JAVA = Language(
    name="java",
    title="Java",
    suffixes=(".java",),
    file_name="Main.java",
    sign=r"^\s*(import\s+java\..*;|public\s+(static|(final\s+)?class)\s)|\bstatic\s+void\s+main\s*\(",
    time_factor=2,
    extra_seconds=1,
    page_slowdown=2.5,
    watched_steps=10_000_000,
    program=_program,
    print_lines={
        "numbers": 'System.err.printf("at %d %d %d %d%n", ry, rx, by, bx);',
        "grid": "System.err.println(java.util.Arrays.deepToString(board));",
    },
    print_names=("print", "println", "printf", "write"),
    writes_file=r'^(?:(?!//).)*?\bnew\s+(?:File(?:Writer|OutputStream)\s*\(\s*(?:"|new)|Print\w+\s*\(\s*")',
)
