"""The spaces that come with code copied from a blog, which compilers refuse."""

import re

_WIDE = "\u00a0\u2000-\u200a\u202f\u3000"
_INVISIBLE = "\u200b-\u200d\ufeff"


def first_odd_line(source: str) -> int | None:
    found = re.search(f"[{_WIDE}{_INVISIBLE}]", source)
    return source.count("\n", 0, found.start()) + 1 if found else None


def mended(source: str) -> str:
    return re.sub(f"[{_INVISIBLE}]", "", re.sub(f"[{_WIDE}]", " ", source))
