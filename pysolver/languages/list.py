"""The languages, and how to tell a source's."""

import re
from typing import NamedTuple

from pysolver.languages.cpp import CPP
from pysolver.languages.java import JAVA
from pysolver.languages.language import Language, Program
from pysolver.languages.python import PYTHON

LANGUAGES = JAVA, CPP, PYTHON
"""In the order in which a source is tested for them."""

MAX_SOURCE_MB = 1
MAX_FILES = 200
"""In one check of a class."""

COMMAND = PYTHON._replace(
    name="command",
    title="",
    suffixes=(),
    program=Program,
    print_lines={},
    print_names=(),
    faster_runtime="",
)
"""Any other program. It may be in any language, so it has the time of the slowest."""


class OtherLanguage(NamedTuple):
    """One that we only tell apart, to say how to check it as a command."""

    title: str
    file_name: str
    sign: str
    command: str
    compile: str = ""

    def check_command(self, problem: int, file: str) -> str:
        steps = self.compile, f"pysolver check --problem {problem} -- {self.command}"
        return " && ".join(filter(None, steps)).replace("{file}", file)


OTHERS = (
    OtherLanguage(
        "Kotlin",
        "Main.kt",
        r"^\s*(private\s+)?fun\s+\w+\s*\(",
        "java -jar main.jar",
        "kotlinc {file} -include-runtime -d main.jar",
    ),
    OtherLanguage(
        "Swift",
        "main.swift",
        r"\breadLine\(\)[!?]|^import Foundation",
        "./main",
        "swiftc -O {file} -o main",
    ),
    OtherLanguage(
        "JavaScript",
        "solution.js",
        r"\brequire\(\s*[\"'`](node:)?(fs|readline)|\bconsole\.log\(|\breadFileSync\(",
        "node {file}",
    ),
    OtherLanguage("Go", "main.go", r"^func main\(\)", "./main", "go build -o main {file}"),
    OtherLanguage("Rust", "main.rs", r"^fn main\(\)", "./main", "rustc -O {file} -o main"),
    OtherLanguage(
        "C#",
        "Main.cs",
        r"^using System\b|\bConsole\.(Write|Read)",
        "mono main.exe",
        "mcs -optimize {file} -out:main.exe",
    ),
)

NOT_CODE = r"""("{3}|'{3})[\s\S]*?\1|/\*[\s\S]*?\*/|//.*|(^|\s)#(?!\s*include).*"""
"""A Python program may keep its old C++ in a string, and a comment may say anything."""


def language_of(source: str, file_name: str = "") -> Language | OtherLanguage:
    """By the file's name if that tells, and else by its text. Python needs no sign."""
    suffix = f".{file_name.rpartition('.')[2].lower()}"
    for language in LANGUAGES:
        if suffix in language.suffixes:
            return language
    code = re.sub(NOT_CODE, "", source)
    others = sorted(OTHERS, key=lambda other: not other.file_name.endswith(suffix))
    candidates: list[Language | OtherLanguage] = [*others, *LANGUAGES]
    if others[0].file_name.endswith(suffix):
        return others[0]
    return next((each for each in candidates if re.search(each.sign, code, re.MULTILINE)), PYTHON)
