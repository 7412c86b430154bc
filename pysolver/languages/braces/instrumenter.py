"""Puts the watcher's calls into statements. It adds no line break, so every line stays."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from pysolver.languages.braces.declarations import Variable, declarators, declared, parameters
from pysolver.languages.braces.tokens import Tokens
from pysolver.model.snapshots import Site, SiteKind

MOST_NAMES = 40
_TYPES = {"struct", "class", "union", "enum", "interface", "record"}
_JUMPS = {"return", "break", "continue", "throw", "goto", "yield"}
_ASSIGNMENTS = {"=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "++", "--"}
# The library calls these, at times that say nothing of the search.
_NOT_WATCHED = {"operator", "constexpr", "toString", "equals", "hashCode", "compareTo", "compare"}


class Scope(NamedTuple):
    variables: tuple[Variable, ...] = ()
    function: str = ""
    parent: int | None = None

    def plus(self, variables: Sequence[Variable]) -> "Scope":
        names = {each.name for each in variables}
        kept = [each for each in self.variables if each.name not in names]
        return self._replace(variables=(*kept, *variables))


class Member(NamedTuple):
    """A declaration in a file or a class. `body` is its opening brace, if it has one."""

    start: int
    end: int
    body: int | None
    kind: str
    """`function`, `variables`, `namespace`, or the keyword of a type."""


class Instrumenter(ABC):
    """Raises `ValueError` for a source that it cannot follow."""

    def __init__(self, source: str, left_out: frozenset[str] = frozenset()) -> None:
        self.tokens = Tokens(source)
        self.left_out = left_out
        self.sites: list[Site] = []
        self.fields: dict[str, list[Variable]] = {}
        self._insertions: list[tuple[int, str]] = []
        self._loop_macros = {
            name: text for name, text in self.tokens.macros.items() if re.search(_FOR, text)
        }
        self._functions = {
            self.tokens.text(at - 1)
            for at, closing in self.tokens.partner.items()
            if self.tokens.text(at) == "(" and self.tokens.text(closing + 1) == "{"
        }
        self._members(0, len(self.tokens.all), Scope(), "")
        parts: list[str] = []
        done = 0
        for offset, text in sorted(self._insertions, key=lambda each: each[0]):
            parts += source[done:offset], text
            done = offset
        self.source = "".join([*parts, source[done:]])

    @abstractmethod
    def snapshot(self, site: int, variables: Sequence[Variable]) -> str:
        """A statement that passes the site, and writes these if the plan says so."""

    @abstractmethod
    def skip(self, site: int) -> str:
        """A statement that ends this round of a loop if the plan says so."""

    @abstractmethod
    def frame(self) -> tuple[str, str]:
        """What goes round a function's body, to count the depth."""

    @abstractmethod
    def can_show(self, variable: Variable) -> bool: ...

    @abstractmethod
    def on_type(self, keyword: str, closing: int, fields: Sequence[Variable]) -> None: ...

    @abstractmethod
    def on_local(self, variable: Variable) -> Variable:
        """A chance to change a local variable's declaration."""

    def before(self, at: int, text: str) -> None:
        self._insertions.append((self.tokens.all[at].start, text))

    def after(self, at: int, text: str) -> None:
        self._insertions.append((self.tokens.all[at].end, text))

    def _members(self, start: int, end: int, scope: Scope, owner: str) -> Scope:
        """Those of a file, or of the class `owner`, whose methods see all of its fields."""
        members = self._split(start, end)
        if owner:
            own = [each for member in members for each in self._variables(member)]
            self.fields[owner] = own
        for member in members:
            if member.kind == "function":
                self._function(member, scope, owner)
            elif member.kind == "namespace" and member.body:
                self._members(member.body + 1, member.end, scope, "")
            elif member.kind in _TYPES:
                shared = [each for each in self.fields.get(owner, ()) if "static" in each.modifiers]
                self._type(member, scope.plus(shared))
            if not owner:
                scope = scope.plus(self._variables(member))
        return scope

    def _split(self, at: int, end: int) -> list[Member]:
        members = []
        while at < end:
            if self.tokens.text(at + 1) == ":" and self.tokens.is_name(at):
                at += 2  # As in `public:`.
            else:
                members.append(self._member(at, end))
                at = members[-1].end + 1
        return members

    def _member(self, start: int, end: int) -> Member:
        tokens = self.tokens
        stop = tokens.find(start, end, ";", "{")
        head = list(map(tokens.text, tokens.outermost(start, stop)))
        # A constructor may give its fields their values in braces.
        while ":" in head and "(" in head and tokens.is_name(stop - 1) and stop < end:
            stop = tokens.find(tokens.after(stop), end, ";", "{")
        if tokens.text(stop) != "{" or ("=" in head and "operator" not in head):
            return Member(start, tokens.find(start, end, ";"), None, "variables")
        closing = tokens.partner[stop]
        keyword = next((word for word in head if word in _TYPES), None)
        if "(" in head and "record" not in head[: head.index("(") - 1]:
            return Member(start, closing, stop, "function")
        if keyword:
            return Member(start, self.type_end(closing, end), stop, keyword)
        if "namespace" in head or head in ([], ["static"]):
            return Member(start, closing, stop, "namespace" if "namespace" in head else "block")
        return Member(start, tokens.find(start, end, ";"), None, "variables")

    def type_end(self, closing: int, end: int) -> int:
        """The last token of a type's definition. In C++, variables may follow its brace."""
        return closing

    def _variables(self, member: Member) -> list[Variable]:
        found = []
        if member.kind == "variables":
            found = declared(self.tokens, member.start, member.end)
        elif member.kind in _TYPES and member.body and self.tokens.text(member.start) != "typedef":
            base = Variable("", member.kind, frozenset(), 0, 0, False, True, 0)
            found = declarators(self.tokens, self.tokens.after(member.body), member.end, base)
        named_alike = (each for each in found if each.name in self._functions)
        prototypes = [each for each in named_alike if self.tokens.text(each.last + 1) == "("]
        return [each for each in found if each not in prototypes]

    def _type(self, member: Member, scope: Scope) -> None:
        assert member.body is not None
        if member.kind in ("enum", "interface", "union"):
            return
        keyword = self.tokens.find(member.start, member.body, member.kind)
        name, closing = self.tokens.text(keyword + 1), self.tokens.partner[member.body]
        self._members(member.body + 1, closing, scope, name)
        self.on_type(member.kind, closing, self.fields[name])

    def _function(self, member: Member, scope: Scope, owner: str) -> None:
        assert member.body is not None
        tokens = self.tokens
        opening = tokens.find(member.start, member.body, "(")
        head, name = set(map(tokens.text, range(member.start, opening))), tokens.text(opening - 1)
        if tokens.text(opening - 2) == "::":
            owner = tokens.text(opening - 3)
        if name == owner or head & _NOT_WATCHED:
            return
        fields = self.fields.get(owner, [])
        seen = [each for each in fields if "static" not in head or "static" in each.modifiers]
        self._body_of(name, opening, member.body, scope.plus(seen))

    def _body_of(self, name: str, opening: int, body: int, outer: Scope) -> None:
        given = [
            each._replace(modifiers=each.modifiers | {"parameter"})
            for each in parameters(self.tokens, opening)
        ]
        scope = outer.plus(given)._replace(function=name, parent=None)
        first, last = self.frame()
        site, call = self._site("enter", opening, opening, scope, given)
        self.after(body, first + call)
        self._block(body, scope._replace(parent=site))
        self.before(self.tokens.partner[body], last)

    def _block(self, opening: int, outer: Scope) -> None:
        at, closing, scope = opening + 1, self.tokens.partner[opening], outer
        while at < closing:
            if self.tokens.text(at) in ("case", "default"):
                # A variable of an earlier case is in scope here, but has no value.
                at, scope = self.tokens.find(at, closing, ":", "->") + 1, outer
                if self.tokens.text(at - 1) == "->":
                    at = self._braced(at, closing, scope)
            else:
                at, scope = self._statement(at, closing, scope)

    def _braced(self, at: int, end: int, scope: Scope, prefix: str = "") -> int:
        """The body of a loop or a branch, which has to stay one statement."""
        self.before(at, "{" + prefix)
        following, _ = self._statement(at, end, scope)
        self.after(following - 1, "}")
        return following

    def _statement(self, at: int, end: int, scope: Scope) -> tuple[int, Scope]:
        """The token after it, and the scope there."""
        tokens, word = self.tokens, self.tokens.text(at)
        if at >= end:
            raise ValueError(f"a statement is missing on line {tokens.all[end - 1].line}")
        if word == "{":
            self._block(at, scope)
            return tokens.after(at), scope
        if word == ";":
            return at + 1, scope
        if word in ("if", "switch"):
            return self._branch(at, end, scope), scope
        if word in ("for", "while", "do") or word in self._loop_macros:
            return self._loop(at, end, scope), scope
        if word in ("try", "catch", "finally", "synchronized"):
            following, _ = self._statement(tokens.find(at, end, "{"), end, scope)
            goes_on = tokens.text(following) in ("catch", "finally")
            return self._statement(following, end, scope) if goes_on else (following, scope)
        if tokens.is_name(at) and tokens.text(at + 1) == ":":
            return self._statement(at + 2, end, scope) if at + 2 < end else (end, scope)
        if word in (*_TYPES, "typedef") and (member := self._member(at, end)).kind in _TYPES:
            self._type(member, Scope())
            return member.end + 1, scope.plus(self._variables(member))
        return self._simple(at, tokens.find(at, end, ";"), end, scope)

    def _simple(self, at: int, last: int, end: int, scope: Scope) -> tuple[int, Scope]:
        if last == end:
            raise ValueError(f"a semicolon is missing on line {self.tokens.all[at].line}")
        if self.tokens.text(at) in _JUMPS:
            self.before(at, self._site("jump", at, last, scope)[1])
            return last + 1, scope
        new = [self.on_local(each) for each in self._variables(Member(at, last, None, "variables"))]
        capture = self.tokens.find(at, last, "=") + 1
        own_end = last
        if new and list(map(self.tokens.text, range(capture, capture + 4))) == [*"[&]("]:
            own_end = self.tokens.find(capture, last, "{")
            self._body_of(new[0].name, capture + 3, own_end, scope)
        scope = scope.plus(new)
        self.after(last, self._site("statement", at, own_end, scope, new)[1])
        return last + 1, scope

    def _branch(self, at: int, end: int, scope: Scope) -> int:
        condition = self.tokens.find(at, end, "(")
        body = self.tokens.after(condition)
        site, call = self._site("test", at, body, scope)
        self.before(at, call)
        inner = scope._replace(parent=site)
        if self.tokens.text(at) == "switch":
            return self._statement(body, end, inner)[0]
        following = self._braced(body, end, inner)
        has_else = self.tokens.text(following) == "else"
        return self._braced(following + 1, end, inner) if has_else else following

    def _loop(self, at: int, end: int, scope: Scope) -> int:
        tokens, word = self.tokens, self.tokens.text(at)
        body = tokens.after(at + 1) if tokens.text(at + 1) == "(" and word != "do" else at + 1
        counters = []
        if word == "for":
            counters = declared(tokens, at + 2, tokens.find(at + 2, body - 1, ";", ":"))
            counters = [each for each in counters if each.is_initialised]
        elif word in self._loop_macros:
            counters = self._macro_counters(at, body)
        scope = scope.plus(counters)
        site, call = self._site("loop", at, body, scope, counters)
        skip = "" if word in ("while", "do") else self.skip(site)
        following = self._braced(body, end, scope._replace(parent=site), call + skip)
        return tokens.find(following, end, ";") + 1 if word == "do" else following

    def _macro_counters(self, at: int, body: int) -> list[Variable]:
        """As the `i` of `rep(i, n)`, where the macro begins with `for (int i = 0; ...)`."""
        found = re.search(
            _FOR + r"\s*(?:\w+\s+)+(\w+)\s*=", self._loop_macros[self.tokens.text(at)]
        )
        if not found:
            return []
        names = re.findall(r"\w+", found[1] or "")
        name = found[2]
        if name in names:
            commas = [each for each in self.tokens.outermost(at + 2, body) if self._is_comma(each)]
            name = self.tokens.text([at + 1, *commas, body][names.index(name)] + 1)
        return [Variable(name, "int", frozenset(), 0, 0, False, True, at)]

    def _is_comma(self, at: int) -> bool:
        return self.tokens.text(at) == ","

    def _site(
        self, kind: SiteKind, start: int, end: int, scope: Scope, new: Sequence[Variable] = ()
    ) -> tuple[int, str]:
        shown = [
            each
            for each in scope.variables
            if each.name not in self.left_out and self.can_show(each)
        ][-MOST_NAMES:]
        own = self.tokens.all[start:end]
        mentions = [each.text for each in own if each.is_name or each.text.isdecimal()]
        writes = [*(each.name for each in new), *self._assigned(start, end)]
        self.sites.append(
            Site(
                kind,
                self.tokens.all[start].line,
                scope.function,
                scope.parent,
                [each.name for each in shown],
                list(dict.fromkeys(mentions)),
                list(dict.fromkeys(writes)),
            )
        )
        return len(self.sites) - 1, self.snapshot(len(self.sites) - 1, shown)

    def _assigned(self, start: int, end: int) -> list[str]:
        """For `a[i].b = 0`, these are `b` and `a`."""
        names = []
        for operator in range(start, end):
            if self.tokens.text(operator) not in _ASSIGNMENTS:
                continue
            at = operator - 1
            if self.tokens.text(operator) in ("++", "--") and self.tokens.is_name(operator + 1):
                at = operator + 1
            while at >= start:
                while self.tokens.text(at) in ("]", ")"):
                    at = self.tokens.partner[at] - 1
                if self.tokens.is_name(at):
                    names.append(self.tokens.text(at))
                if self.tokens.text(at - 1) not in (".", "->"):
                    break
                at -= 2
        return names


_FOR = r"^(\([\w\s,]*\))?\s*for\s*\("
