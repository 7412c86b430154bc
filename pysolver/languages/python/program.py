"""Finds a syntax error before any board is run, and knows where the watcher's sites will be."""

import ast
import sys
import traceback
import warnings

from pysolver.languages.language import CompileError, Diagnostic, Program
from pysolver.languages.python import versions
from pysolver.languages.python.harness.sites import Instrumenter
from pysolver.model.runs import Hosted, Run
from pysolver.model.snapshots import Site


class PythonProgram(Program):
    def compile_source(self) -> Hosted[None]:
        try:
            with warnings.catch_warnings(action="ignore"):
                compile(self.source, "solution", "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            text = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
            log = "".join(traceback.format_exception_only(error))
            line = getattr(error, "lineno", None)
            raise CompileError(log, [Diagnostic("error", line, text)]) from None
        if sys.version_info[:2] > versions.OLDER and (found := versions.too_new(self.source)):
            self.warnings.append({"kind": "newer-python", "line": found[0], "detail": found[1]})
        yield from super().compile_source()

    def run(self, text: str, seconds: float, fresh: bool = False) -> Hosted[Run]:
        run = yield from super().run(text, seconds, fresh)
        name = self.file_name if "." in self.file_name else self.language.file_name
        run = run._replace(errors=run.errors.replace("solution.py", name))
        return run._replace(ending="out-of-memory") if run.cause == "MemoryError" else run

    def instrument(self) -> Hosted[bool]:
        """The harness puts the calls in by itself, whenever a run has a plan."""
        yield from ()
        with warnings.catch_warnings(action="ignore"):
            self.sites = [Site(*each) for each in Instrumenter(ast.parse(self.source)).sites]
        self.watched_build = self.build
        return True
