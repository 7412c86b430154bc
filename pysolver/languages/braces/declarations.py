"""The variables that a statement declares. It needs no table of types."""

from typing import NamedTuple

from pysolver.languages.braces.tokens import Tokens

_MODIFIERS = {"const", "constexpr", "static", "final", "volatile", "register", "extern", "inline"}
_MODIFIERS |= {"public", "private", "protected", "mutable", "struct", "class", "enum", "typename"}
_BUILT_IN = {"unsigned", "signed", "long", "short", "int", "char", "double"}
_NO_TYPE = {"return", "delete", "goto", "throw", "using", "typedef", "else", "new", "case", "void"}
_NO_TYPE |= {"import", "package", "assert", "template", "friend", "namespace", "yield"}
_AFTER_NAME = {"=", ",", ";", "[", "(", "{", ":", ")"}


class Variable(NamedTuple):
    name: str
    type: str
    """Its last word: `int` for `unsigned int`, and `vector` for `std::vector<int>`."""
    modifiers: frozenset[str]
    pointers: int
    dimensions: int
    has_sized_dimension: bool
    """Whether a dimension is given by a name, and so may be known only at run time."""
    is_initialised: bool
    last: int
    """The last token of its name and dimensions."""


def declared(tokens: Tokens, start: int, end: int) -> list[Variable]:
    """Empty if the tokens between these are no declaration."""
    at = start
    while tokens.text(at) in _MODIFIERS:
        at += 1
    modifiers = frozenset(map(tokens.text, range(start, at)))
    if at >= end or not tokens.is_name(at) or tokens.text(at) in _NO_TYPE:
        return []
    kind, at = _type(tokens, at, end)
    dimensions = 0
    while tokens.text(at) == "[" and tokens.text(at + 1) == "]":
        at, dimensions = at + 2, dimensions + 1
    bound = at + (tokens.text(at) in ("&", "&&"))
    if kind == "auto" and tokens.text(bound) == "[":
        names = filter(tokens.is_name, range(bound, tokens.partner[bound]))
        return [Variable(tokens.text(n), kind, modifiers, 0, 0, False, True, n) for n in names]
    return declarators(
        tokens, at, end, Variable("", kind, modifiers, 0, dimensions, False, False, 0)
    )


def declarators(tokens: Tokens, at: int, end: int, base: Variable) -> list[Variable]:
    """The names after a type, such as `a[3], *b = 0`."""
    found: list[Variable] = []
    while at < end:
        first = at
        while tokens.text(at) in ("*", "&", "&&", "const") or _opens_pointer(tokens, at):
            at += 1
        pointers = [tokens.text(each) for each in range(first, at)].count("*")
        is_name = at < end and tokens.is_name(at) and tokens.text(at) not in _BUILT_IN
        if is_name and (at + 1 == end or tokens.text(at + 1) in _AFTER_NAME):
            last = at + (tokens.text(at + 1) == ")" and at + 1 < end)
            sizes = []
            while tokens.text(last + 1) == "[":
                sizes.append(range(last + 1, tokens.partner[last + 1]))
                last = tokens.partner[last + 1]
            variable = base._replace(
                name=tokens.text(at),
                pointers=pointers,
                dimensions=base.dimensions + len(sizes),
                has_sized_dimension=any(tokens.is_name(each) for size in sizes for each in size),
                is_initialised=tokens.text(last + 1) in ("=", "(", "{", ":"),
                last=last,
            )
            found.append(variable)
        elif not found:
            break
        at = tokens.find(first, end, ",") + 1
    return found


def parameters(tokens: Tokens, opening: int) -> list[Variable]:
    found, start, depth = [], opening + 1, 0
    closing = tokens.partner[opening]
    for at in [*tokens.outermost(start, closing), closing]:
        depth += (tokens.text(at) == "<") - (tokens.text(at) == ">")
        if at == closing or (tokens.text(at) == "," and depth <= 0):
            found += declared(tokens, start, at)[:1]
            start = at + 1
    return found


def _type(tokens: Tokens, at: int, end: int) -> tuple[str, int]:
    """The last word of the type that starts here, and the token after that type."""
    while tokens.text(at) in _BUILT_IN and tokens.text(at + 1) in _BUILT_IN:
        at += 1
    while True:
        kind, at = tokens.text(at), at + 1
        depth = 0
        while at < end and (depth or tokens.text(at) == "<"):
            depth += (tokens.text(at) == "<") - (tokens.text(at) == ">")
            at = tokens.after(at)
        if tokens.text(at) not in ("::", ".") or not tokens.is_name(at + 1):
            return kind, at
        at += 1


def _opens_pointer(tokens: Tokens, at: int) -> bool:
    """As in `int (*grid)[20]`."""
    shape = [tokens.text(at + offset) for offset in (0, 1, 3, 4)]
    return shape in (["(", "*", ")", "["], ["(", "&", ")", "["])
