"""The operations that read typed text and opened files."""

from binascii import a2b_base64

from pysolver import reading
from pysolver.bridge.wire import error_json
from pysolver.errors import BoardError
from pysolver.messages import Json
from pysolver.reading import source


def decode(file: str) -> Json:
    """The text of a file in base64, for the page to show while it is read."""
    return {"text": source.decode(a2b_base64(file))[0]}


def read(text: str = "", file: str | None = None) -> Json:
    try:
        entries = reading.read(text if file is None else a2b_base64(file))
    except BoardError as error:
        return {"entries": [], "error": error_json(error)}
    return {"entries": list(map(_entry_json, entries)), "error": None}


def _entry_json(entry: reading.Entry) -> Json:
    return {
        "line": entry.line,
        "puzzle": entry.puzzle,
        "cells": entry.cells,
        "notes": entry.board.notes if entry.board else [],
        "error": entry.error and error_json(entry.error),
    }
