"""What the page must know before Python has loaded. It reads these as `BUILD`.

`python -m web.tooling.facts` writes them and the bridge's types, for the Node tests and tsc.
"""

import json
from collections.abc import Iterable
from pathlib import Path

from pysolver.engine.check.timing import Timing
from pysolver.engine.read.source import MAX_BYTES
from pysolver.languages.language import Language
from pysolver.languages.list import (
    LANGUAGES,
    MAX_FILES,
    MAX_SOURCE_MB,
    NOT_CODE,
    OTHERS,
    OtherLanguage,
)
from pysolver.model.runs import KEPT_END, KEPT_START, MAX_MEGABYTES, MAX_OUTPUT_BYTES
from pysolver.registry import PROBLEMS, PUZZLES
from web.tooling.bridge_types import declarations
from web.tooling.shell import ROOT, WEB

FACTS_FILE = ROOT / ".cache/facts.json"
TYPES_FILE = WEB / "src/lib/bridge.d.ts"
COMMAND_LINE = ROOT / "pysolver/cli"


def facts() -> dict[str, object]:
    return {
        "problems": [problem._asdict() for problem in PROBLEMS.values()],
        "defaultProblems": {name: puzzle.default_problem for name, puzzle in PUZZLES.items()},
        "tools": {name: puzzle.tools for name, puzzle in PUZZLES.items()},
        "maxLimits": {name: puzzle.max_limit for name, puzzle in PUZZLES.items()},
        "sides": {
            name: {"least": puzzle.sides[0], "most": puzzle.sides[-1]}
            for name, puzzle in PUZZLES.items()
        },
        "maxTextBytes": MAX_BYTES,
        "maxOutputBytes": MAX_OUTPUT_BYTES,
        "keptOutput": [KEPT_START, KEPT_END],
        "maxMegabytes": MAX_MEGABYTES,
        "judgesLimits": {
            name: _judges_limits(puzzle.cases().judges_seconds)
            for name, puzzle in PUZZLES.items()
            if "check" in puzzle.tools
        },
        "maxFiles": MAX_FILES,
        "maxSourceMegabytes": MAX_SOURCE_MB,
        "notCode": NOT_CODE,
        "languages": [
            *(_language(each, Path(each.file_name).suffix) | _command(each) for each in OTHERS),
            *(_language(each, *each.suffixes) | {"name": each.name} for each in LANGUAGES),
        ],
        "words": gather(file for file in words_files() if not file.is_relative_to(COMMAND_LINE)),
    }


def _judges_limits(seconds: int) -> dict[str, int]:
    times = {each.name: Timing(each, seconds, in_page=False).judges_limit for each in LANGUAGES}
    return times | {"megabytes": MAX_MEGABYTES}


def _language(language: Language | OtherLanguage, *suffixes: str) -> dict[str, object]:
    title, file_name, sign = language.title, language.file_name, language.sign
    return {"title": title, "fileName": file_name, "sign": sign, "suffixes": suffixes}


def _command(language: OtherLanguage) -> dict[str, object]:
    steps = {"compile": language.compile, "command": language.command}
    return {name: text.replace("{file}", language.file_name) for name, text in steps.items()}


def words_files() -> list[Path]:
    tops = ROOT / "pysolver", WEB / "src"
    return sorted(file for top in tops for file in top.rglob("words.*.json"))


def gather(files: Iterable[Path]) -> dict[str, dict[str, str]]:
    """Each language's templates by key. A key that is defined twice is a `ValueError`."""
    words: dict[str, dict[str, str]] = {}
    homes: dict[tuple[str, str], Path] = {}
    for file in files:
        language = file.name.split(".")[1]
        for key, template in json.loads(file.read_bytes(), object_pairs_hook=list):
            if (language, key) in homes:
                raise ValueError(f"{key} is defined in {homes[language, key]} and again in {file}")
            homes[language, key] = file
            words.setdefault(language, {})[key] = template
    return words


def write_generated() -> None:
    _write(FACTS_FILE, json.dumps(facts(), ensure_ascii=False))
    _write(TYPES_FILE, declarations())


def _write(file: Path, text: str) -> None:
    """An unchanged file keeps its date, so that nothing that watches it starts again."""
    if not file.exists() or file.read_bytes() != text.encode():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text.encode())


if __name__ == "__main__":
    write_generated()
