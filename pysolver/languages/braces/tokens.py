"""A source as tokens, with its brackets matched."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

COMMENT = r"//.*|/\*[\s\S]*?\*/"
TEXT = r'''"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+\''''
DIRECTIVE = r"^[ \t]*#(?:\\\n|.)*"
_TOKEN = re.compile(
    rf"(?P<comment>{COMMENT})|(?P<directive>{DIRECTIVE})|{TEXT}"
    r"|\d(?:[\w.]|'(?=\w))*|[\w$]+|::|->|\+\+|--|&&|\|\||[-+*/%&|^<>=!]=|\S",
    re.MULTILINE,
)
_CLOSING = {")": "(", "]": "[", "}": "{"}


class Token(NamedTuple):
    text: str
    start: int
    line: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_name(self) -> bool:
        return self.text.replace("$", "_").isidentifier()


class Tokens:
    """Those that the judge's compiler would see. Raises `ValueError` if brackets do not match."""

    def __init__(self, source: str) -> None:
        self.macros = {"ONLINE_JUDGE": "", "BOJ": ""}
        """The text of each, from just after its name."""
        self.includes: list[str] = []
        self.all = list(self._read(source))
        self.partner: dict[int, int] = {}
        opened = []
        for at, token in enumerate(self.all):
            if token.text in _CLOSING.values():
                opened.append(at)
            elif token.text in _CLOSING:
                if not opened or self.all[opened[-1]].text != _CLOSING[token.text]:
                    raise ValueError(f"unmatched {token.text} on line {token.line}")
                self.partner[at] = opened.pop()
                self.partner[self.partner[at]] = at
        if opened:
            raise ValueError(f"unmatched bracket on line {self.all[opened[-1]].line}")

    def text(self, at: int) -> str:
        return self.all[at].text if 0 <= at < len(self.all) else ""

    def is_name(self, at: int) -> bool:
        return 0 <= at < len(self.all) and self.all[at].is_name

    def after(self, at: int) -> int:
        """The next token, past the whole bracket if one opens here."""
        return max(self.partner.get(at, at), at) + 1

    def outermost(self, start: int, end: int) -> Iterator[int]:
        """The tokens between these that no bracket holds. A bracket counts as its opening."""
        while start < end:
            yield start
            start = self.after(start)

    def find(self, start: int, end: int, *texts: str) -> int:
        """The first outermost token with one of these texts, or else `end`."""
        return next((at for at in self.outermost(start, end) if self.text(at) in texts), end)

    def _read(self, source: str) -> Iterator[Token]:
        line, counted = 1, 0
        branches: list[bool] = []
        for found in _TOKEN.finditer(source):
            if found["directive"]:
                self._obey(re.sub(COMMENT, "", found[0]), branches)
            elif not found["comment"] and all(branches):
                line, counted = line + source.count("\n", counted, found.start()), found.start()
                yield Token(found[0], counted, line)

    def _obey(self, directive: str, branches: list[bool]) -> None:
        """Knows the conditions that people use to switch their own test code off."""
        word, rest = re.findall(r"#\s*(\w*)\s*([\s\S]*)", directive)[0]
        if word in ("if", "ifdef", "ifndef"):
            name = re.sub(r"defined|[!()\s]", "", rest)
            is_set = name in self.macros and self.macros[name].strip() != "0"
            holds = (is_set or name == "1") != (word == "ifndef" or rest.startswith("!"))
            branches.append(holds)
        elif word in ("else", "elif") and branches:
            branches[-1] = not branches[-1]
        elif word == "endif" and branches:
            branches.pop()
        elif word == "define" and all(branches) and (macro := re.match(r"\w+", rest)):
            self.macros[macro[0]] = rest[macro.end() :]
        elif word == "include" and all(branches):
            self.includes.append(rest.strip(' \t<>"'))


def rewrite_code(source: str, pattern: str, replace: Callable[[re.Match[str]], str]) -> str:
    """`re.sub`, but not within comments, string literals or `#include` lines."""
    skipped = rf"(?P<skipped>{COMMENT}|{TEXT}|^[ \t]*#\s*include.*)"
    return re.sub(
        f"{skipped}|{pattern}",
        lambda found: found["skipped"] or replace(found),
        source,
        flags=re.MULTILINE,
    )


def code_only(source: str) -> str:
    """With comments and the contents of literals taken out, and every line where it was."""
    return re.sub(f"{COMMENT}|{TEXT}", lambda found: " " + "\n" * found[0].count("\n"), source)
