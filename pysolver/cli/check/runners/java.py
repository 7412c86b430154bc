"""Compiles Java, and runs it under Host.java."""

import re
import shutil
from pathlib import Path

from pysolver.cli.check.runners.hosted import HostedRunner
from pysolver.cli.check.runners.runner import RunFolder
from pysolver.cli.check.runners.tools import copy_resource, find_tool, missing_tool, run_compiler
from pysolver.languages.java.program import public_class
from pysolver.model.runs import MAX_MEGABYTES, Compile, Compiled, Execute, Run

JDK = "a JDK, such as Temurin or OpenJDK"
_JVM_OPTIONS = "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:-OmitStackTraceInFastThrow"
_JAVAC_OPTIONS = "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-Duser.language=en"
_OUR_CLASSES = "cli/check/runners/Host.java", "languages/java/Watch.java"
_STUB_SAYS = "Unable to locate a Java Runtime|No Java runtime present"
"""macOS has a `javac` even with no JDK."""


class JavaRunner(HostedRunner):
    def __init__(self, scratch: Path, source: Path) -> None:
        self.source = source
        self.javac = find_tool(source, ["javac"], JDK)
        self.file = ""
        self.mains: list[str] = []
        # Another `java` on the PATH may be too old for this compiler's classes.
        beside = shutil.which("java", path=Path(self.javac).resolve().parent)
        java = beside or find_tool(source, ["java"], JDK)
        options = *_JVM_OPTIONS, f"-Xmx{MAX_MEGABYTES}m", "-cp", "host"
        super().__init__(scratch, [java, *options, "tiltlab.Host"])

    def compile(self, request: Compile) -> Compiled:
        build, host = len(self.mains), self.scratch / "host/tiltlab"
        self.mains.append(request.main)
        self.file = f"{public_class(request.source) or 'Main'}.java"
        (self.scratch / self.file).write_text(request.source, encoding="utf-8")
        classes = self.scratch / f"classes{build}"
        classes.mkdir()
        # Ours are compiled with the program's first build, as starting javac is most of its time.
        missing = () if host.exists() else _OUR_CLASSES
        ours = [copy_resource(name, self.scratch / "ours" / Path(name).name) for name in missing]
        options = *_JAVAC_OPTIONS, *request.options, "-encoding", "UTF-8", "-nowarn", "-proc:none"
        files = "-cp", "host", "-d", classes.name, self.file, *map(str, ours)
        is_built, log = run_compiler([self.javac, *options, *files], self.scratch)
        if re.search(_STUB_SAYS, log):
            raise missing_tool(self.source, "javac", JDK)
        if is_built and ours:
            host.parent.mkdir()
            (classes / "tiltlab").rename(host)
        log = log.replace(f"{self.file}:", "solution:")
        return Compiled("built" if is_built else "rejected", build, log)

    def line_for(self, request: Execute, folder: RunFolder) -> str:
        return f"{self.mains[request.build]} classes{request.build} {folder.path.name}"

    def annotate(self, run: Run) -> Run:
        return run._replace(errors=run.errors.replace(f"({self.file}:", "(solution:"))

    def execute(self, request: Execute, folder: RunFolder) -> Run:
        run = super().execute(request, folder)
        return run._replace(has_read=not (folder.path / ".unread").exists())
