"""A Java program under the real JDK, and under the page's translator."""

import contextlib
import json
import subprocess
from pathlib import Path

from pysolver.cli.check.runners import RUNNERS, opened
from pysolver.languages.java import JAVA
from pysolver.model.runs import Compiled, Host, Run
from tests.programs.hosting import drive


class Translator:
    def __init__(self):
        command = ["node", "--no-warnings", Path(__file__).with_name("serve.js")]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen(command, encoding="utf-8", **pipes)

    def ask(self, request):
        print(json.dumps(request._asdict()), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def compile(self, request):
        return Compiled(**self.ask(request))

    def run(self, request):
        return Run(**self.ask(request))

    def close(self):
        self.process.kill()
        self.process.communicate()


def translator():
    return contextlib.closing(Translator())


def jdk():
    return opened(lambda scratch: RUNNERS["java"](scratch, Path("Main.java")))


def java_program(source):
    return JAVA.program(JAVA, source, "Main.java", Host())


def outcomes(runner, source, inputs, seconds=20):
    """All that a student can see of each run."""
    program = java_program(source)
    drive(program.compile(), runner)
    runs = (drive(program.run(text, seconds), runner) for text in inputs)
    return [(run.ending, run.output, run.cause, run.line) for run in runs]
