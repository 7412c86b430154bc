"""Compiles Java, whatever its class and package are called, and reads its stack traces."""

import re
from collections.abc import Sequence

from pysolver.languages.braces.tokens import TEXT, code_only, rewrite_code
from pysolver.languages.java.instrumenter import JavaInstrumenter
from pysolver.languages.language import CompileError, Diagnostic, Program
from pysolver.model.messages import Message
from pysolver.model.runs import STACK_OVERFLOW, Compiled, Hosted, Run

JUDGES_RELEASE = "--release", "11"
_READS_FILE = re.compile(
    r"(\b(?:File(?:InputStream|Reader)|Scanner(?=\s*\(\s*new))\s*\(\s*(?:new\s+File\s*\(\s*)?)"
    rf"({TEXT})"
)
_MAIN = re.compile(
    r"\b(?=(?:\w+\s+){0,3}public\b)(?=(?:\w+\s+){0,3}static\b)(?:\w+\s+){2,4}void\s+main\s*"
    r"\(\s*(?:final\s+)?String\s*(?:\[\s*\]\s*\w+|\.\.\.\s*\w+|\w+\s*\[\s*\])\s*\)"
)
_CRASH = re.compile(r'(?s)Exception in thread "[^"]*" (?:[\w$]+\.)*([\w$]+)(.*)')


class JavaProgram(Program):
    text = ""
    """The source as it compiled."""
    main = ""
    options: Sequence[str] = ()

    def compile_source(self) -> Hosted[None]:
        self.warnings = [each for each in self.warnings if each["kind"] == "odd-spaces"]
        self.text, self.main = self._hosted(), _main_class(code_only(self.source))
        self.options = JUDGES_RELEASE
        compiled = first = yield from self._compile(self.text)
        if first.status != "built":
            self.options = ()
            compiled = yield from self._compile(self.text)
            # A compiler from before release 11 fails with no line, on the option itself.
            if compiled.status == "built" and (errors := read_log(first.log)):
                _, line, text = errors[0]
                self.warnings.append({"kind": "newer-java", "line": line, "detail": text})
        if compiled.status != "built":
            raise CompileError(compiled.log, read_log(compiled.log))
        if not self.main:
            advice = Message("java.no-main")
            line = self.line_of(r"\bvoid\s+main\b")
            raise CompileError("", [Diagnostic("error", line, "no main method")], advice)
        if self.main != "Main":
            self.warnings.append({"kind": "class-name", "line": None, "detail": self.main})
        self.build = compiled.build

    def _compile(self, text: str, is_watched: bool = False) -> Hosted[Compiled]:
        return self.ask_compiler(text, self.options, self.main, is_watched)

    def _hosted(self) -> str:
        """One process runs many boards, so the program must not end it or take its streams."""
        active = code_only(self.source).split("\n")

        def redirect(found: re.Match[str]) -> str:
            line = self.source.count("\n", 0, found.start()) + 1
            if "File" in active[line - 1]:
                self.warnings.append({"kind": "reads-file", "line": line, "detail": found[2][1:-1]})
            return f"{found[1]}tiltlab.Host.board()"

        text = _READS_FILE.sub(redirect, self.source)
        text = rewrite_code(text, r"(?<![\w.])System *\. *exit\b", lambda _: "tiltlab.Host.exit")
        descriptor = r"(?<![\w.])FileDescriptor\.(?P<stream>in|out|err)\b"
        return rewrite_code(text, descriptor, lambda found: f"tiltlab.Host.{found['stream']}")

    def run(self, text: str, seconds: float, fresh: bool = False) -> Hosted[Run]:
        run = yield from super().run(text, seconds, fresh)
        if run.ending == "crashed" and (crash := _CRASH.search(run.errors)):
            own = re.search(r"\(solution:(\d+)\)", crash[2])
            run = run._replace(cause=crash[1], line=int(own[1]) if own else None)
        if run.cause == "OutOfMemoryError":
            run = run._replace(ending="out-of-memory")
        elif run.cause == "StackOverflowError" and self.host.in_page:
            run = run._replace(cause=STACK_OVERFLOW)
        name = self.file_name if "." in self.file_name else self.language.file_name
        return run._replace(errors=run.errors.replace("(solution:", f"({name}:"))

    def instrument(self) -> Hosted[bool]:
        for gives_values in (True, False):
            try:
                watched = JavaInstrumenter(self.text, gives_values)
            except ValueError:
                return False
            compiled = yield from self._compile(watched.source, is_watched=True)
            if compiled.status == "built":
                self.watched_build, self.sites = compiled.build, watched.sites
                return True
        return False


def read_log(log: str) -> list[Diagnostic]:
    """javac names what it cannot find two lines below its error."""
    error = r"^solution:(\d+): error: (.*)(?:\n.*\n *\^\n +symbol: +(.*))?"
    found = re.findall(error, log, re.MULTILINE)
    return [
        Diagnostic("error", int(line), f"{text}: {symbol}" if symbol else text)
        for line, text, symbol in found
    ]


def public_class(source: str) -> str | None:
    """The compiler wants the file named after it."""
    code, changed = code_only(source), 1
    while changed:
        code, changed = re.subn(r"\{[^{}]*\}", ";", code)
    found = re.search(r"\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\w$]+)", code)
    return found[1] if found else None


def _main_class(code: str) -> str:
    """As `java` is given it. Empty if no class has a main method."""
    package = re.search(r"^\s*package\s+([\w.$]+)", code, re.MULTILINE)
    found = []
    for main in _MAIN.finditer(code):
        enclosing: list[str] = []
        braces = r"(?:\b(?:class|enum|interface|record)\s+([\w$]+)[^{;]*)?\{|\}"
        for brace in re.finditer(braces, code[: main.start()]):
            enclosing[-1:] = [] if brace[0] == "}" else [*enclosing[-1:], brace[1] or ""]
        found.append("$".join(enclosing))
    name = min(found, key=lambda each: (each != "Main", len(each)), default="")
    return f"{package[1]}.{name}" if package and name else name
