"""Takes comment marks, tags and code off a line, leaving the pieces that may be rows.

Nothing is evaluated, and every rewrite keeps the length, so that offsets stay true. A pattern
starts with a mark and then looks behind it, since `re` can skip quickly to such a start.
"""

import re

from pysolver.engine.read.source import FILLER

_COMMENT_MARK = re.compile(r"(?:\s*+(?://++|/\*++|\*++(?!\S)|>++|--(?!\S)|%++|<!--))++")
_COMMENT_END = re.compile(
    r"//|/\*|\*/|-->|#(?<=\s#) ++[^\W\d]{2}"
    r"|(?<=[\d#]) *+(?:[-=]++>|[→⇒]) *+-?\d++\s*+$"  # A stated answer.
)
_FENCE_OR_RULE = re.compile(r"\s*+(?:(?:```|~~~)[`~]*+[A-Za-z+]*+\s*+|\|[-:| ]*?--[-:| ]*+)$")
_MARKUP = re.compile(r"[][{}()\"'`<\\&/*>%~→⇒-]")

_INLINE_TAG = re.compile(r"</?(?:[abiu]|em|strong|span|font|mark|t[dh])\b[^<>]*+>|&nbsp;|\\t")
_QUOTED_CELL = re.compile(  # One of a list, and not the only value in a statement.
    r"""(["'])(?<![^\s,;[{(].)(?<![\w<=] .)(?!(?<=\(.)\d++.\))"""
    r"""([^\s"'\\,;[\]{}()]|-?[\d.]++|)\1(?!\1)"""
)
_QUOTED_THOUSANDS = re.compile(r'"([1-9][0-9]{0,2}(?:,[0-9]{3}){1,3})"')
# Subscripts, a numbered item, and the numbers in a call that builds no list.
_NO_ROW = re.compile(
    r"[{([](?:(?<=[\w\]]\[)[^][]*+\]|(?<![{[].)\s*+\d++\s*+[]})]"
    r"|(?<=\w\()(?<![Oo]f.)(?<![Ll]ist.)(?<![Aa]rray.)[-\d\s,]*+\))"
)
_CUT = re.compile(r"""[][{}()"'`]++|(?:\\r)?\\n|</?[A-Za-z][^<>]*+>""")
CUTS = re.compile(rf"((?:[\w\s,;#.]++|(?!{_CUT.pattern}).)*+)((?:{_CUT.pattern})*+)")
"""The text up to the next brackets, quotes, tags and `\\n` escapes, and those."""

# An inner list or a table row that is written one cell a line.
_WRAP = re.compile(r"\n *+(?://++|[*>]|# )?")
_SPACE = rf"(?:{_WRAP.pattern}|\s)*+"
_LIST = rf"""{_SPACE}\[(?![\d, ]*+\])(?:{_SPACE}(?:-?\d++|["'][^"'\n]["']),?+)++{_SPACE}(?=\])"""
_WRAPPED_ROW = re.compile(rf"\[{_LIST}|\],{_LIST}|</t[dh]>\s++(?=<t[dh])")
_LINE_NUMBERS = re.compile(r"(?m)^ *+1\s++2\s++3 *+\n(?:\s*+4 *+$(?:\s++\d++ *+$)*+|(?!\s*+\d))")


def join_rows(text: str) -> str:
    """The text with each row on one line, and without the line numbers of a listing."""
    text = _WRAPPED_ROW.sub(lambda row: _WRAP.sub(_blank, row[0]), text)
    return _LINE_NUMBERS.sub(_blank, text)


def unwrap(line: str) -> tuple[int, str, tuple[str, ...], bool]:
    """Where the line's content starts, the content, its notes, and whether it needs cutting."""
    if not (_MARKUP.search(line) or "# " in line):
        return 0, line, (), False
    start = mark.end() if (mark := _COMMENT_MARK.match(line)) else 0
    text = line[start:]
    if end := _COMMENT_END.search(inside := text.lstrip()):
        text = text[: end.start() - len(inside)].rstrip()
    notes = ("note.comment",) if len(text) < len(line) else ()
    if _FENCE_OR_RULE.match(text):
        return 0, "", (), False
    plain = _QUOTED_THOUSANDS.sub(_join_thousands, _INLINE_TAG.sub(_inline, text))
    plain = _NO_ROW.sub(_blank, _QUOTED_CELL.sub(lambda cell: f" {cell[2]} ", plain))
    is_code = _CUT.search(plain) is not None
    return start, plain, (*notes, "note.literal") if is_code or plain != text else notes, is_code


def _blank(found: re.Match[str]) -> str:
    return " " * len(found[0])


def _inline(tag: re.Match[str]) -> str:
    meaning = {"</td>": "\t", "</th>": "\t", "\\t": "\t", "&nbsp;": " "}.get(tag[0], "")
    return meaning.ljust(len(tag[0]), FILLER)


def _join_thousands(quoted: re.Match[str]) -> str:
    """In a CSV file "1,024" is one cell. "2,128" is no power of two, and stays a row of two."""
    is_one_cell = int(quoted[1].replace(",", "")).bit_count() == 1
    return f" {quoted[1].replace(',', '_')} " if is_one_cell else quoted[0]
