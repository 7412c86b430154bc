"""Compiles C or C++ as the judge would, and finds out what a failing run did wrong."""

import contextlib
import re
from collections.abc import Sequence

from pysolver.languages.braces.tokens import Tokens, code_only
from pysolver.languages.cpp import dialect, headers
from pysolver.languages.cpp.diagnostics import clashing_names, read_log
from pysolver.languages.cpp.dialect import OWN
from pysolver.languages.cpp.instrumenter import CppInstrumenter
from pysolver.languages.language import CompileError, Program
from pysolver.model.messages import Message
from pysolver.model.runs import Compiled, Execute, Hosted, Run, RunWarning, WarningKind
from pysolver.model.snapshots import Site

C, CPP_14, CPP_17, CPP_20 = "gnu11", "gnu++14", "gnu++17", "gnu++20"
"""The judge offers each."""
# GCC passes over the warnings that it does not know, and accepts what Clang refuses with them.
OPTIONS = ["-DONLINE_JUDGE", "-DBOJ", "-fsigned-char", "-Wuninitialized"] + [
    f"-Wno-{name}"
    for name in (
        "c++11-narrowing",
        "register",
        "reserved-user-defined-literal",
        "vla-cxx-extension",
        "increment-bool",
        "parentheses",
        "non-pod-varargs",
        "unused-result",
        "unknown-warning-option",
    )
]
C_OPTIONS = "-Wno-implicit-function-declaration", "-Wno-implicit-int", "-Wno-int-conversion"
CHECKS = "-fsanitize=bounds,null,integer-divide-by-zero"
RETURN_CHECK = "-fsanitize=return"
MISSING_RETURN = "missing return"
MOST_MENDS = 4
DIAGNOSIS_SECONDS = 4.0
_SANITIZER_SAYS: dict[WarningKind, str] = {
    "out-of-bounds": "out of bounds",
    "missing-return": "without returning a value",
}
_CPP_17_AT_FAULT = "is ambiguous|ISO C..17|C..17 does not|no member named|is not a member"


class CppProgram(Program):
    standard = CPP_17
    text = ""
    """The source as it compiled."""
    extra: Sequence[str] = ()
    lenient_build: int | None = None

    def compile_source(self) -> Hosted[None]:
        includes, source = self._prepared()
        is_c = self.file_name.lower().endswith(".c")
        first = compiled = yield from self._compile_as(C if is_c else CPP_17, source, includes)
        if compiled.status != "built" and not is_c:
            for standard in self._other_standards(first.log):
                compiled = yield from self._compile_as(standard, source, includes)
                if compiled.status == "built":
                    break
        if compiled.status != "built":
            raise self._error(min(first.log, compiled.log, key=lambda log: log.count("error: ")))
        self.build = compiled.build
        self.diagnostics = [each for each in read_log(compiled.log.replace(OWN, "")) if each.line]

    def _prepared(self) -> tuple[Sequence[str], str]:
        includes: Sequence[str] = re.findall(r'#\s*include\s*[<"](.*?)[>"]', self.source)
        lines: set[int] = set()
        with contextlib.suppress(ValueError):  # The compiler will say which bracket it is.
            tokens = Tokens(self.source)
            includes, lines = tokens.includes, {token.line for token in tokens.all}
        source, files = dialect.with_board_for_files(self.source, lines)
        self.warnings = [each for each in self.warnings if each["kind"] != "reads-file"]
        self.warnings += [{"kind": "reads-file", "line": at, "detail": files[at]} for at in files]
        source = dialect.with_gcc_habits(source)
        return includes, dialect.with_long_widened(source) if self.host.has_short_long else source

    def _other_standards(self, log: str) -> list[str]:
        could_be_c = "." not in self.file_name and dialect.may_be_c(self.source)
        is_later = dialect.needs_later_cpp(self.source) or re.search(r"C\+\+2[0a]|c\+\+20", log)
        # A name that was hidden for want of its header is hidden in C++14 too.
        is_earlier = re.search(_CPP_17_AT_FAULT, re.sub(rf".*\w{OWN}\b.*", "", log))
        wanted = {C: could_be_c, CPP_20: is_later, CPP_14: is_earlier}
        return [standard for standard, is_wanted in wanted.items() if is_wanted]

    def _compile_as(self, standard: str, source: str, includes: Sequence[str]) -> Hosted[Compiled]:
        """One error can hide the next, so this goes on while there is something new to mend."""
        used = headers.names_used(source) if standard in (CPP_14, CPP_17) else set()
        missing = {name for name in used if not headers.is_declared(name, includes)}
        self.standard, self.extra = standard, ()
        self.text = dialect.with_names_changed(source, missing)
        for _ in range(MOST_MENDS):
            attempt = self.text, self.extra
            compiled = yield from self._compile(self.text, *self._return_check())
            if compiled.status == "built":
                break
            self._mend(compiled.log, used - missing)
            if attempt == (self.text, self.extra):
                break
        return compiled

    def _mend(self, log: str, declared: set[str]) -> None:
        """Only what the judge's GCC would take: a clash with a name that it declares is real."""
        errors = [each for each in read_log(log) if each.severity == "error"]
        sized = [each.line for each in errors if each.text.startswith("variable-sized object")]
        self.text = dialect.with_arrays_cleared(self.text, sized)
        clashes = {name for name in clashing_names(log) - declared if not name.endswith(OWN)}
        self.text = dialect.with_names_changed(self.text, clashes)
        if "__less<" in log and not re.search(r"std::(?:less|max|min|operator<)\b", log):
            self.text = dialect.with_const_comparisons(self.text)
        unknown = {word for each in errors for word in re.findall(r"\w+", each.text)} & declared
        wanted = sorted({headers.HEADERS_OF[name][0] for name in unknown})
        if wanted and not self.host.in_page:  # The page has precompiled them all.
            self.extra = [word for header in wanted for word in ("-include", header)]

    def _return_check(self) -> list[str]:
        """The page checks in every run, since a second build takes seconds there."""
        return [RETURN_CHECK] if self.host.in_page and self.standard != C else []

    def _compile(self, text: str, *more: str, standard: str = "") -> Hosted[Compiled]:
        """With a standard, it is the watched build."""
        dialect_options = C_OPTIONS if (standard or self.standard) == C else ()
        options = [f"-std={standard or self.standard}", *OPTIONS, *dialect_options, *self.extra]
        return self.ask_compiler(text, [*options, *more], is_watched=bool(standard))

    def _error(self, log: str) -> CompileError:
        hidden = re.search(rf"error: .*?\b(\w+){OWN}\b", log)
        is_undeclared = hidden and re.search(
            "declared|no (template|member|type)|not a|name a",
            hidden.string[hidden.start() :].partition("\n")[0],
        )
        advice = None
        if hidden and is_undeclared and hidden[1] in headers.HEADERS_OF:
            header = headers.HEADERS_OF[hidden[1]][0]
            advice = Message("cpp.missing-include", name=hidden[1], header=header)
        # A suggestion would be of the very name that was hidden.
        log = re.sub(r"; did you mean.*" if advice else "(?!)", "", log).replace(OWN, "")
        log = re.sub(r"(?m)^(In file included from|cc1\w*: note: unrecognized) .*\n", "", log)
        return CompileError(log, read_log(log), advice)

    def run(self, text: str, seconds: float, fresh: bool = False) -> Hosted[Run]:
        run = yield from super().run(text, seconds, fresh)
        if run.cause == MISSING_RETURN:
            # It often does no harm, so the board is run again by a build that carries on.
            if self.lenient_build is None:
                self.lenient_build = (yield from self._compile(self.text)).build
            warning: RunWarning = {"kind": "missing-return", "line": run.line}
            run = yield Execute(self.lenient_build, text, seconds)
            run = run._replace(warnings=[warning, *run.warnings])
        is_throw = run.cause.startswith(("std::", "uncaught"))
        if self.host.in_page and is_throw and re.search(r"\bcatch\s*\(", code_only(self.source)):
            return run._replace(ending="unsupported", cause="cpp.no-catch")
        return run

    def diagnose(self, text: str, failed: Run) -> Hosted[Run]:
        """Runs a build with checks, where the compiler has them."""
        if self.host.in_page or failed.ending not in ("exited", "crashed"):
            return failed
        checks = [CHECKS] if self.standard == C else [CHECKS, RETURN_CHECK]
        compiled = yield from self._compile(self.text, "-O0", *checks)
        if compiled.status != "built":
            return failed
        run: Run = yield Execute(compiled.build, text, DIAGNOSIS_SECONDS)
        said = re.findall(r"solution:(\d+):\d+: runtime error: (.*)", run.errors)
        found: list[RunWarning] = [
            {"kind": kind, "line": int(line)}
            for line, words in said
            for kind, sign in _SANITIZER_SAYS.items()
            if sign in words
        ]
        fatal = (int(line) for line, words in said if re.search("null pointer|by zero", words))
        line = next(fatal, None) if failed.ending == "crashed" else None
        return failed._replace(line=line, warnings=[*found, *failed.warnings])

    def instrument(self) -> Hosted[bool]:
        source = dialect.as_cpp(self.text) if self.standard == C else self.text
        standard = CPP_17 if self.standard == C else self.standard
        left_out: frozenset[str] = frozenset()
        for _ in range(2):
            try:
                watched = CppInstrumenter(source, left_out)
            except ValueError:
                return False
            compiled = yield from self._compile(watched.source, "-w", standard=standard)
            if compiled.status == "built":
                self.watched_build = compiled.build
                self.sites = [_as_written(site) for site in watched.sites]
                return True
            # Something may have been taken for a variable that is none.
            errors = "\n".join(each.text for each in read_log(compiled.log))
            left_out = frozenset(re.findall(r"['‘](\w+)['’]", errors))
        return False


def _as_written(site: Site) -> Site:
    names, mentions, writes = ([name.removesuffix(OWN) for name in each] for each in site[-3:])
    function = site.function.removesuffix(OWN)
    return site._replace(function=function, names=names, mentions=mentions, writes=writes)
