"""What the words after the options name: a command, one source, or several."""

import json
import os
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from pysolver.cli.solve import read_input
from pysolver.languages.list import LANGUAGES, MAX_FILES, MAX_SOURCE_MB, OTHERS
from pysolver.model.errors import UsageError
from pysolver.model.messages import Message

SUFFIXES = [suffix for language in LANGUAGES for suffix in language.suffixes]
_OTHER_SUFFIXES = [Path(other.file_name).suffix for other in OTHERS]


def sources_in(words: Sequence[str]) -> list[str] | None:
    """None if the words are a command."""
    first = Path(words[0])
    if first.is_dir() and not shutil.which(words[0]):
        return _limited([file for word in words for file in _sources_below(word)])
    if len(words) > 1 and all(_is_source(word) and Path(word).is_file() for word in words):
        return _limited(list(words))
    if len(words) == 1 and _is_source(words[0]) and not _is_script(words[0]):
        return list(words)
    if first.suffix and _is_plain_file(words[0]):
        suffixes = ", ".join(SUFFIXES)
        raise UsageError(Message("cli.not-a-source", file=words[0], suffixes=suffixes))
    return None


def read_source(file: str) -> str:
    data = read_input(file)
    if len(data) > MAX_SOURCE_MB * 2**20:
        raise UsageError(Message("cli.source-too-large", file=file, most=MAX_SOURCE_MB))
    return data.decode(json.detect_encoding(data), "replace")


def _sources_below(word: str) -> list[str]:
    """Hidden files are not a student's: macOS puts a `._name` beside each file in a zip."""
    folder = Path(word)
    if not folder.is_dir():
        return [word]
    files = [
        str(file)
        for file in sorted(folder.rglob("*"))
        if _is_source(file.name) and file.is_file()
        if not any(part.startswith(".") for part in file.relative_to(folder).parts)
    ]
    if not files:
        raise UsageError(Message("cli.no-sources", folder=word, suffixes=", ".join(SUFFIXES)))
    return files


def _limited(files: list[str]) -> list[str]:
    if len(files) > MAX_FILES:
        raise UsageError(Message("check.too-many-files", count=len(files), most=MAX_FILES))
    return files


def _is_source(word: str) -> bool:
    return Path(word).suffix.lower() in SUFFIXES + _OTHER_SUFFIXES


def _is_plain_file(word: str) -> bool:
    return Path(word).is_file() and not (os.access(word, os.X_OK) or shutil.which(word))


def _is_script(word: str) -> bool:
    """Whether the system itself can run this file, whatever its name says."""
    found = shutil.which(word)
    if found is None or sys.platform == "win32":
        return False
    with Path(found).open("rb") as file:
        start = file.read(4)
    return start.startswith((b"#!", b"\x7fELF"))
