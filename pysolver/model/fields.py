"""Splits a row of text into its cells, whatever delimiter it uses."""

import re

SEPARATORS = " \t,;|/"
_TOKEN = re.compile(r"(?:[^\s,;|/]++|(?<=[A-Za-z])/(?=[A-Za-z0]))++")  # `n/a` is one token.
_THOUSANDS = r"\d{1,3}(?:(?:,| (?!128|256|512))\d{3})++"  # `1 024` is one cell, `2 128` two.
_FIELD = re.compile(rf"\s*+(?:{_THOUSANDS}|{_TOKEN.pattern})?+\s*+")


def split_fields(text: str) -> list[str]:
    """The cells of a row. Any delimiter but the space can also enclose empty ones."""
    for delimiter in "\t;,|":
        if delimiter in text:
            inside = text.strip() if delimiter == "|" else text
            if delimiter == "|" and inside[0] == inside[-1] == "|":
                inside = inside[1:-1]
            if all(map(_FIELD.fullmatch, fields := inside.split(delimiter))):
                return list(map(str.strip, fields))
    return _TOKEN.findall(text)
