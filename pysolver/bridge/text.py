"""The operation that reads typed text and opened files."""

from binascii import a2b_base64

from pysolver import reading
from pysolver.bridge.wire import error_json
from pysolver.errors import BoardError
from pysolver.messages import Json
from pysolver.reading.source import decode


def read(text: str = "", file: str | None = None) -> Json:
    """`file` is base64, and its decoded text comes back for the page to show."""
    data = None if file is None else a2b_base64(file)
    decoded = None
    try:
        decoded = None if data is None else decode(data)[0]
        entries = reading.read(text if data is None else data)
    except BoardError as error:
        return {"text": decoded, "entries": [], "error": error_json(error)}
    return {"text": decoded, "entries": list(map(_entry_json, entries)), "error": None}


def _entry_json(entry: reading.Entry) -> Json:
    return {
        "line": entry.line,
        "puzzle": entry.puzzle,
        "cells": entry.cells,
        "notes": entry.board.notes if entry.board else [],
        "error": entry.error and error_json(entry.error),
    }
