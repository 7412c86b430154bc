"""Puts the watcher's calls into a program's syntax tree. model/snapshots.py names the kinds.

Unlike `sys.settrace`, this gives the same sites as the other languages have.
"""

import ast
from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias

PASS, SKIP, ENTER, LEAVE = "__pass__", "__skip__", "__enter__", "__leave__"
MOST_NAMES = 40

Kind = Literal["enter", "loop", "test", "statement", "jump"]
SiteFields: TypeAlias = tuple[Kind, int, str, int | None, list[str], list[str], list[str]]
"""Those of a `Site`, which the harness cannot import."""


class Instrumenter:
    """Changes the tree in place."""

    def __init__(self, tree: ast.Module) -> None:
        self.sites: list[SiteFields] = []
        self._function = ""
        shared = [
            name for each in ast.walk(tree) if isinstance(each, ast.Global) for name in each.names
        ]
        self._names = [*dict.fromkeys([*_assigned_in(tree.body), *shared])]
        # These have to come first in a module.
        futures = [each for each in tree.body if getattr(each, "module", "") == "__future__"]
        tree.body = futures + self._block([s for s in tree.body if s not in futures], None)
        ast.fix_missing_locations(tree)

    def _block(self, statements: Sequence[ast.stmt], parent: int | None) -> list[ast.stmt]:
        return [new for each in statements for new in self._statement(each, parent)]

    def _statement(self, node: ast.stmt, parent: int | None) -> list[ast.stmt]:
        match node:
            case ast.FunctionDef():
                self._define(node)
            case ast.ClassDef():
                for each in node.body:
                    if isinstance(each, ast.FunctionDef) and not each.name.startswith("__"):
                        self._define(each)
            case ast.For() | ast.While():
                own = [node.target, node.iter] if isinstance(node, ast.For) else [node.test]
                site, call = self._site("loop", node, parent, own)
                skip = ast.If(_call(SKIP, node, site).value, [ast.Continue()], [])
                skips = [ast.copy_location(skip, node)] if isinstance(node, ast.For) else []
                node.body = [call, *skips, *self._block(node.body, site)]
                node.orelse = self._block(node.orelse, parent)
            case ast.If():
                site, call = self._site("test", node, parent, [node.test])
                node.body, node.orelse = (
                    self._block(each, site) for each in (node.body, node.orelse)
                )
                return [call, node]
            case ast.Match():
                site, call = self._site("test", node, parent, [node.subject])
                for case in node.cases:
                    case.body = self._block(case.body, site)
                return [call, node]
            case ast.With() | ast.Try():
                node.body = self._block(node.body, parent)
            case ast.Return() | ast.Break() | ast.Continue() | ast.Raise():
                return [self._site("jump", node, parent, [node])[1], node]
            case ast.Assign() | ast.AugAssign() | ast.AnnAssign() | ast.Expr():
                return [node, self._site("statement", node, parent, [node])[1]]
        return [node]

    def _define(self, node: ast.FunctionDef) -> None:
        outer = self._function, self._names
        given = [each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg)]
        own = [*dict.fromkeys([*given, *_assigned_in(node.body)])]
        self._function = node.name
        self._names = [name for name in self._names if name not in own] + own
        site, call = self._site("enter", node, None, [], given)
        node.body = [call, *self._block(node.body, site)]
        # A generator's frame comes and goes without entering or leaving.
        if not any(isinstance(each, ast.Yield | ast.YieldFrom) for each in ast.walk(node)):
            guard = ast.Try(node.body, [], [], [_call(LEAVE, node)])
            node.body = [_call(ENTER, node), ast.copy_location(guard, node)]
        self._function, self._names = outer

    def _site(
        self,
        kind: Kind,
        node: ast.stmt,
        parent: int | None,
        own: Sequence[ast.AST],
        given: Sequence[str] = (),
    ) -> tuple[int, ast.stmt]:
        parts = sorted((each for part in own for each in ast.walk(part)), key=_end_of)
        mentions = [*dict.fromkeys(word for each in parts for word in _words(each))]
        writes = [*dict.fromkeys([*given, *(name for each in own for name in _written(each))])]
        names = self._names[-MOST_NAMES:]
        self.sites.append((kind, node.lineno, self._function, parent, names, mentions, writes))
        return len(self.sites) - 1, _call(PASS, node, len(self.sites) - 1)


def _end_of(node: ast.AST) -> tuple[int, int]:
    return getattr(node, "end_lineno", None) or 0, getattr(node, "end_col_offset", None) or 0


def _call(function: str, place: ast.stmt, *arguments: int) -> ast.Expr:
    call = ast.Call(ast.Name(function, ast.Load()), [ast.Constant(each) for each in arguments], [])
    return ast.copy_location(ast.Expr(call), place)


def _words(node: ast.AST) -> list[str]:
    match node:
        case ast.Name(id=word) | ast.Attribute(attr=word):
            return [word]
        case ast.Constant(value=int(number)) if not isinstance(number, bool) and number < 10**9:
            return [str(number)]
        case ast.Return() | ast.Break() | ast.Continue():
            return [type(node).__name__.lower()]
    return []


def _outside_comprehensions(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    if not isinstance(node, ast.comprehension | ast.FunctionDef | ast.ClassDef | ast.Lambda):
        for child in ast.iter_child_nodes(node):
            yield from _outside_comprehensions(child)


def _assigned_in(body: Sequence[ast.stmt]) -> list[str]:
    nodes = (each for statement in body for each in _outside_comprehensions(statement))
    return [each.id for each in nodes if isinstance(each, ast.Name) and _is_target(each)]


def _written(node: ast.AST) -> Iterator[str]:
    """For `a[i].b = 0`, these are `b` and `a`."""
    for target in filter(_is_target, _outside_comprehensions(node)):
        while isinstance(target, ast.Attribute | ast.Subscript):
            yield from _words(target)
            target = target.value
        yield from _words(target)


def _is_target(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Store)
